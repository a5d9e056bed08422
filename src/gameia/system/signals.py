"""Ending on a signal. It becomes an exception, so that every `finally` and `with` cleans up."""

from __future__ import annotations

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

TYPE_CHECKING = False
if TYPE_CHECKING:
    from concurrent.futures import Future
    from typing import TypeVar

    T = TypeVar("T")

if sys.platform == "win32":
    ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK)
else:
    ENDINGS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)

_held: list[list[int]] = []  # for each open `uninterrupted` block, the signals that wait for it


@contextmanager
def unwinding() -> Iterator[None]:
    """Ctrl-C raises `KeyboardInterrupt`. Any other ending exits with the status a shell gives it.

    A signal that is ignored, as under `nohup`, stays so.
    """
    if sys.platform != "win32":  # ignored by our parent, it would hide how each child ends
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    heeded = [number for number in ENDINGS if signal.getsignal(number) != signal.SIG_IGN]
    before = {number: signal.signal(number, _end) for number in heeded}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """In the main thread, put off an ending until this short block is done."""
    _held.append([])
    try:
        yield
    finally:
        if waiting := _held.pop():
            _end(waiting[0])


def leave_endings_to_the_parent() -> None:
    """For a worker, which its parent stops. A terminal sends its signals to both."""
    for number in ENDINGS:
        signal.signal(number, signal.SIG_DFL if number == signal.SIGTERM else signal.SIG_IGN)


def _end(number: int, _frame: object = None) -> None:
    if _held:
        _held[-1].append(number)
    elif number == signal.SIGINT:
        raise KeyboardInterrupt
    else:
        raise SystemExit(128 + number)


def result_of(future: Future[T]) -> T:
    """An endless wait would miss Ctrl-C on Windows, and elsewhere one that another thread gets."""
    while not future.done():
        with suppress(TimeoutError):
            future.exception(0.1)
    return future.result()
