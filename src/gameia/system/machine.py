"""Cores and memory."""

import gc
import mmap
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

HUGE_PAGE = 2 << 20


def cores() -> int:
    """How many cores this process may use."""
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def reserve(size: int) -> memoryview:
    """`size` zero bytes, which take up memory only as they are written."""
    try:
        if sys.platform == "win32":
            pages = mmap.mmap(-1, size)
        else:
            pages = mmap.mmap(-1, size, flags=mmap.MAP_PRIVATE)
    except (OSError, OverflowError):
        raise MemoryError from None
    if sys.platform == "linux" and size >= 2 * HUGE_PAGE:
        with suppress(OSError):  # only a hint: it saves most page faults on a large tree
            pages.madvise(mmap.MADV_HUGEPAGE)
    return memoryview(pages)


def keep_heap() -> None:
    """Have the allocator reuse freed buffers, where it would hand each one back to the system.

    Freeing one large block raises glibc's thresholds for that (see M_MMAP_THRESHOLD in mallopt).
    """
    if sys.platform == "linux":
        with suppress(MemoryError):
            bytes(8 << 20)


@contextmanager
def without_collecting() -> Iterator[None]:
    """For making millions of tuples. The collector would go through them again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
