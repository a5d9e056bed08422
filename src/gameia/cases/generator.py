"""Seeded cases for `gameia generate` and the board."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from random import Random

from gameia.cases.shapes import SHAPES, between, pick
from gameia.cases.trees import near_miss, paired, renumbered, threshold
from gameia.format.limits import MAX_K, MAX_N
from gameia.messages import InvalidDataError, Message

MIXED = "mixed"
MATCHINGS = {"perfect": (paired, 2), "near-miss": (near_miss, 4)}  # the builder, and its least N
RENUMBERED = 10_000  # nodes; a larger tree streams out in its natural order


@dataclass(frozen=True)
class Recipe:
    """What is fixed about the cases. What is None is drawn anew for each."""

    shape: str = MIXED
    matching: str | None = None
    nodes: int | None = None
    cuts: int | None = None

    def __post_init__(self) -> None:
        if self.matching and not self._can_be(self.matching):
            least = MATCHINGS[self.matching][1]
            raise InvalidDataError(
                Message(
                    "N is {nodes}; that kind of matching needs an even N of {least} or more",
                    nodes=self.nodes,
                    least=least,
                )
            )

    def cases(self, seed: int) -> Iterator[tuple[int, int, Iterable[int]]]:
        """Endless N, K and parents. Use up each case's parents before asking for the next case."""
        rng = Random(seed)
        while True:
            yield self._case(rng)

    def _can_be(self, matching: str) -> bool:
        return self.nodes is None or (self.nodes % 2 == 0 and self.nodes >= MATCHINGS[matching][1])

    def _case(self, rng: Random) -> tuple[int, int, Iterable[int]]:
        for_bob, matching = rng.random() < 0.5, self.matching
        if self.shape == MIXED and not matching:
            # Alice's half: too few cuts, a near miss, or just any tree.
            options = ["perfect"] if for_bob else ["perfect", "near-miss", "near-miss", None]
            matching = pick([m for m in options if not m or self._can_be(m)] or [None], rng)
        nodes = self.nodes or self._nodes(matching, for_bob, rng)
        cuts = self.cuts
        if cuts is None:
            cuts = needed = threshold(nodes)
            if not for_bob and matching != "near-miss":
                cuts = max(0, needed - 1)
            elif rng.random() < 0.5:
                cuts = between(needed, max(nodes, MAX_K), rng)
        shape = pick(list(SHAPES.values()), rng) if self.shape == MIXED else SHAPES[self.shape]
        parents = MATCHINGS[matching][0](shape, nodes, rng) if matching else shape(nodes, rng)
        if (matching or self.shape == MIXED) and nodes <= RENUMBERED:
            parents = renumbered(parents, rng)
        return nodes, cuts, parents

    def _nodes(self, matching: str | None, for_bob: bool, rng: Random) -> int:
        most = MAX_N
        if not matching and not for_bob:
            return between(1, most, rng)
        if for_bob and self.cuts is not None:
            most = min(most, 2 * self.cuts + 2)
        least = MATCHINGS[matching][1] if matching else 2
        return 2 * between(least // 2, max(least, most) // 2, rng)
