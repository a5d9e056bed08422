"""The standard streams. All text for a person goes through here, so none can command a terminal."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BufferedReader, BufferedWriter, TextIOWrapper

from gameia.system.streams import PatientFile, is_non_blocking

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, TextIO

# All control characters but tab and line feed, and those that reorder the text around them.
CONTROLS = "[\0-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]"


def harmless(text: str) -> str:
    r"""Text with its control characters spelt out.

    >>> print(harmless("\x1b[2J树"))
    \x1b[2J树
    """
    return re.sub(CONTROLS, lambda found: ascii(found[0])[1:-1], text)


def binary_output() -> BufferedWriter:
    """Standard output, for gameia's own data. It is buffered even under `python -u`."""
    return BufferedWriter(PatientFile(sys.stdout.fileno(), "w", closefd=False))


@contextmanager
def guarded_streams(sample: str) -> Iterator[None]:
    """For as long as a command runs, its streams escape what they print and wait when they must.

    A stream whose encoding cannot hold the `sample` of the command's language gets UTF-8.
    """
    before = sys.stdin, sys.stdout, sys.stderr
    sys.stdin = _patient(sys.stdin, "r")
    sys.stdout, sys.stderr = (out and _Escaping(_patient(out, "w"), sample) for out in before[1:])
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr = before


class _Escaping:
    def __init__(self, stream: TextIO, sample: str) -> None:
        self._stream = stream
        if isinstance(stream, TextIOWrapper):  # a name or a solution may hold any character
            fits = sample.isascii() or b"?" not in sample.encode(stream.encoding, "replace")
            stream.reconfigure(encoding=None if fits else "utf-8", errors="backslashreplace")

    def write(self, text: str) -> int:
        return self._stream.write(harmless(text))

    def __getattr__(self, name: str) -> Any:
        return getattr(self._stream, name)


def _patient(stream: TextIO, mode: str) -> TextIO:
    with suppress(AttributeError, OSError, ValueError):  # it is closed, or is no file
        if is_non_blocking(stream.fileno()):
            file = PatientFile(stream.fileno(), mode, closefd=False)
            buffer = BufferedReader(file) if mode == "r" else BufferedWriter(file)
            return TextIOWrapper(buffer, stream.encoding, line_buffering=True)
    return stream
