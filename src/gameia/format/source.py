"""Files and standard input, as chunks of bytes."""

from __future__ import annotations

import os
from collections.abc import Iterator

from gameia.format.reader import Reader
from gameia.system.streams import PatientFile, widen_pipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gameia.format.case import Case

# Small enough to stay in cache, and large enough to make hand-overs between threads rare.
CHUNK = 1 << 19


def chunks(file: PatientFile) -> Iterator[bytes]:
    """Whatever the file has ready, read after read. No buffer holds back a typed line."""
    widen_pipe(file.fileno())
    while chunk := file.read(CHUNK):
        yield chunk


def read_cases(path: str | os.PathLike[str]) -> list[Case]:
    """The cases of a file in the judge format. Bad input raises `InvalidDataError`."""
    with PatientFile(name := os.fspath(path)) as file:
        return Reader(chunks(file), name).cases()
