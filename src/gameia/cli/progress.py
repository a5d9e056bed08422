"""A progress bar that appears only on a terminal, and only once the work has taken a while."""

from __future__ import annotations

import os
import sys
import time
from _thread import allocate_lock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import NoReturn

    from tqdm import tqdm

DELAY = 0.5  # seconds; quicker work never pays for importing tqdm


class Progress:
    """Counts `unit`s towards a total, if that is known."""

    def __init__(self, unit: str, total: int | None, *, wanted: bool = True) -> None:
        self._unit, self._total, self._count = unit, total, 0
        self._due = time.monotonic() + DELAY if wanted and os.isatty(2) else float("inf")
        self._lock = allocate_lock()  # importing threading would slow the start of `solve`
        self._bar: tqdm[NoReturn] | None = None

    def advance(self, amount: int = 1) -> None:
        """Any thread may call this."""
        with self._lock:
            self._count += amount
            if self._bar is not None:
                self._bar.update(amount)
            elif time.monotonic() > self._due:
                from tqdm import tqdm

                self._bar = tqdm(
                    total=self._total,
                    initial=self._count,
                    unit=self._unit,
                    unit_scale=self._unit == "B",
                    leave=False,
                    file=sys.__stderr__,  # the bar needs its control characters
                )

    def print(self, line: str) -> None:
        """Print a result above the bar."""
        if self._bar is not None:
            self._bar.clear()
        print(line, flush=True)
        if self._bar is not None:
            self._bar.refresh()

    def __enter__(self) -> Progress:
        return self

    def __exit__(self, *_: object) -> None:
        """Wipe the bar, so that results and errors start on a clean line."""
        self._due = float("inf")
        if self._bar is not None:
            self._bar.close()
            self._bar = None
