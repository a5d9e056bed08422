"""Work on all cores, in processes that end when their parent does."""

import multiprocessing
import os
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Self, TypeVar

from gameia.messages import GameiaError, Message
from gameia.system.machine import cores
from gameia.system.signals import leave_endings_to_the_parent, result_of, uninterrupted

Task = TypeVar("Task")
Result = TypeVar("Result")

MOST_WORKERS = 61  # the limit on Windows


class Workers:
    """The processes start with the first task."""

    def __enter__(self) -> Self:
        self._count = min(cores(), MOST_WORKERS)
        self._pool = ProcessPoolExecutor(self._count, initializer=_start)
        return self

    def map(self, work: Callable[[Task], Result], tasks: Iterable[Task]) -> Iterator[Result]:
        """The results in order. Only a few tasks are made ahead."""
        running: deque[Future[Result]] = deque()
        try:
            for task in tasks:
                with uninterrupted():
                    running.append(self._pool.submit(work, task))
                if len(running) > 4 * self._count:
                    yield result_of(running.popleft())
            yield from map(result_of, running)
        except BrokenExecutor:
            raise GameiaError(
                Message("a worker process died, so the check is not complete")
            ) from None

    def __exit__(self, *error: object) -> None:
        with uninterrupted():
            self._pool.shutdown(cancel_futures=True)


def _start() -> None:
    def end_with_parent() -> None:
        parent = multiprocessing.parent_process()
        assert parent
        parent.join()
        os._exit(1)

    leave_endings_to_the_parent()
    threading.Thread(target=end_with_parent, daemon=True).start()
