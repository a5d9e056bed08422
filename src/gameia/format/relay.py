"""Scan on every core, and still take the pieces in their order."""

import threading
from collections.abc import Callable, Iterator
from contextlib import suppress

from gameia.kernel.scan import Scanner
from gameia.system.machine import cores, keep_heap

MOST_THREADS = 4  # reading and taking are serial, so more would only wait


def relay(pieces: Iterator[bytes], take: Callable[[Scanner], None]) -> None:
    """Scan and `take` the pieces. If no thread can start, they are left for the caller.

    Each thread reads a piece, scans it, waits for the baton from the piece before, and takes it:
    a piece stays in one core's cache all the way. The threads are daemons, unlike an executor's,
    so that an error or Ctrl-C need not wait for a thread that is blocked on a silent pipe.
    """
    reading = threading.Lock()
    last_baton = threading.Lock()
    over = threading.Event()
    errors: list[Exception] = []

    def run(scanner: Scanner) -> None:
        nonlocal last_baton
        while not over.is_set():
            with reading:
                before, baton = last_baton, threading.Lock()
                baton.acquire()
                last_baton, text = baton, None
                try:
                    text = next(pieces, None)
                except Exception as error:
                    errors.append(error)
            try:
                if text is not None:
                    scanner.scan(text)
                before.acquire()
                if text is None:
                    over.set()
                elif not over.is_set():
                    take(scanner)
            except Exception as error:
                errors.append(error)
                over.set()
            baton.release()

    keep_heap()
    started = 0
    with suppress(RuntimeError):  # the system refuses another thread
        while started < min(cores(), MOST_THREADS):
            threading.Thread(target=run, args=[Scanner()], daemon=True).start()
            started += 1
    try:
        while started and not over.wait(0.1):  # on Windows, an endless wait would ignore Ctrl-C
            pass
    finally:
        over.set()
    if errors:
        raise errors[0]
