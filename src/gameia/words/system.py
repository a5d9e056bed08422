"""What the operating system refused."""

import errno

from gameia.words.language import _


def describe_error(error: OSError) -> str:
    cause = describe_cause(error)
    return cause if error.filename is None else f"{error.filename}: {cause}"


def describe_cause(error: OSError) -> str:
    if error.errno == errno.EISDIR:
        return _("found a folder; expected a file")
    return error.strerror or str(error)
