"""Check the theorem by machine, size by size and on all cores."""

from collections.abc import Callable, Generator, Iterator
from typing import Any, Protocol

from gameia.proof.tally import Tally
from gameia.proof.workers import Workers


class Check(Protocol):
    """The module `openings` or `positions`."""

    IN_PROCESS: int

    def count(self, nodes: int) -> int: ...
    def tasks(self, nodes: int) -> Iterator[Any]: ...
    def compare(self, task: Any, /) -> Tally: ...


def verify(
    check: Check, up_to: int, advance: Callable[[int], None]
) -> Generator[Tally, None, None]:
    """A tally for each size from 1 to `up_to`. `advance` hears how much each task checked."""
    with Workers() as workers:
        for nodes in range(1, up_to + 1):
            whole, run = Tally(nodes), map if nodes <= check.IN_PROCESS else workers.map
            for tally in run(check.compare, check.tasks(nodes)):
                whole.add(tally)
                advance(tally.checked)
            yield whole
