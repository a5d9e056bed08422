"""Waiting for another thread without going deaf to signals."""

from concurrent.futures import Future, wait
from typing import TypeVar

T = TypeVar("T")


def result_of(future: Future[T]) -> T:
    """An endless wait would miss Ctrl-C on Windows, and elsewhere one that another thread gets."""
    while not future.done():
        wait([future], timeout=0.1)
    return future.result()
