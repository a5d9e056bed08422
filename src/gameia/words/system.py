"""What the operating system refused."""

import errno

from gameia.words.language import _


def describe_error(error: OSError) -> str:
    cause = error.strerror or str(error)
    if error.errno == errno.EISDIR:
        cause = _("found a folder; expected a file")
    return cause if error.filename is None else f"{error.filename}: {cause}"
