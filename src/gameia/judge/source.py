"""Files and standard input, as chunks of bytes."""

from collections.abc import Iterator
from io import FileIO

from gameia.system import widen_pipe

CHUNK = (
    1 << 19
)  # small enough to stay in cache, large enough to make hand-overs between threads rare


def chunks(file: FileIO) -> Iterator[bytes]:
    """Whatever the file has ready, read after read. No buffer holds back a typed line."""
    widen_pipe(file.fileno())
    while chunk := file.read(CHUNK):
        yield chunk
