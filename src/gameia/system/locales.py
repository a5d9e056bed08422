"""The user's language, and the encoding in which other programs speak."""

import os
import sys
from collections.abc import Sequence


def preferred_language(known: Sequence[str]) -> str:
    """The first of the user's languages that is known, or else the first that is known at all."""
    variables = (os.environ.get(name) for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = [next(filter(None, variables), None) or _of_windows()]
    if wanted[0] not in ("C", "POSIX"):  # as in GNU gettext, LANGUAGE then comes first
        wanted[:0] = os.environ.get("LANGUAGE", "").split(":")
    return next((name[:2].lower() for name in wanted if name[:2].lower() in known), known[0])


def local_text(data: bytes) -> str:
    """Text in the system's encoding, such as a Chinese Windows code page."""
    import locale

    return data.decode(locale.getencoding(), "replace")


def _of_windows() -> str:
    if sys.platform != "win32":
        return ""
    import locale

    return locale.setlocale(locale.LC_CTYPE).replace("Chinese", "zh")
