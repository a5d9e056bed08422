"""Files and standard input, as chunks of bytes."""

from __future__ import annotations

import os
from collections.abc import Iterator
from io import FileIO

from gameia.format.reader import Reader
from gameia.game.errors import InvalidDataError
from gameia.system import widen_pipe

TYPE_CHECKING = False
if TYPE_CHECKING:
    from gameia.format.case import Case

CHUNK = (
    1 << 19
)  # small enough to stay in cache, large enough to make hand-overs between threads rare


def refuse_folder(path: str) -> None:
    """Say the same on every system: Windows would call opening a folder a denied permission."""
    if os.path.isdir(path):
        raise InvalidDataError(f"{path}: found a folder; expected a file")


def chunks(file: FileIO) -> Iterator[bytes]:
    """Whatever the file has ready, read after read. No buffer holds back a typed line."""
    widen_pipe(file.fileno())
    while chunk := file.read(CHUNK):
        yield chunk


def read_cases(path: str | os.PathLike[str]) -> list[Case]:
    """The cases of a file in the judge format. Bad input raises `InvalidDataError`."""
    with FileIO(path) as file:
        return Reader(chunks(file), os.fspath(path)).cases()
