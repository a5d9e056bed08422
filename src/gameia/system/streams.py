"""Files, pipes and the keyboard."""

from __future__ import annotations

import errno
import os
import sys
from contextlib import suppress
from io import FileIO

TYPE_CHECKING = False
if TYPE_CHECKING:
    from _typeshed import ReadableBuffer, WriteableBuffer

KEYBOARD = "CONIN$" if sys.platform == "win32" else "/dev/tty"


class PatientFile(FileIO):
    """A file that waits when it is not ready.

    Another program may have made a pipe or a terminal non-blocking. A plain `FileIO` then returns
    None, which looks like the end of the input, or loses output.
    """

    def read(self, size: int | None = -1, /) -> bytes:
        while (data := super().read(size)) is None:
            self._wait([self], [])
        return data

    def readinto(self, buffer: WriteableBuffer, /) -> int:
        while (count := super().readinto(buffer)) is None:
            self._wait([self], [])
        return count

    def write(self, data: ReadableBuffer, /) -> int:
        while (count := super().write(data)) is None:
            self._wait([], [self])
        return count

    @staticmethod
    def _wait(to_read: list[FileIO], to_write: list[FileIO]) -> None:
        import select

        select.select(to_read, to_write, [])


def is_closed_pipe(error: OSError) -> bool:
    """Has the reader of our output gone? Windows calls that an invalid argument."""
    on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def is_non_blocking(descriptor: int) -> bool:
    return sys.platform != "win32" and not os.get_blocking(descriptor)


def refuse_folder(path: str) -> None:
    """Say the same on every system: Windows would call opening a folder a denied permission."""
    if os.path.isdir(path):
        raise IsADirectoryError(errno.EISDIR, os.strerror(errno.EISDIR), path)


def widen_pipe(descriptor: int) -> None:
    """Let the writer of a pipe run further ahead. Any other kind of file is left as it is."""
    if sys.platform == "linux":
        import fcntl

        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_SETPIPE_SZ, 1 << 20)


def expanded(paths: list[str]) -> list[str]:
    """The files that patterns such as `*.in` stand for. On Windows the shell leaves that to us."""
    if sys.platform != "win32":
        return paths
    from glob import glob

    patterns = (path.replace("[", "[[]") for path in paths)
    return [
        found
        for path, pattern in zip(paths, patterns, strict=True)
        for found in sorted(glob(pattern)) or [path]
    ]


def mark_unread(descriptor: int) -> None:
    """Rewind a file, and set its time of access to 0."""
    os.lseek(descriptor, 0, os.SEEK_SET)
    if os.utime in os.supports_fd:
        os.utime(descriptor, (0, 0))


def was_read(descriptor: int) -> bool:
    """Since `mark_unread`. To map it, or to open /dev/stdin on Linux, moves only its time."""
    has_time = os.utime in os.supports_fd and os.fstat(descriptor).st_atime > 0
    return has_time or os.lseek(descriptor, 0, os.SEEK_CUR) > 0
