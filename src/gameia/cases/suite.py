"""The test suite: seeded, within the judge's limits, and from small to large.

Each group aims at one way in which contest solutions go wrong.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from itertools import chain, islice, product
from random import Random
from typing import NamedTuple

from gameia.cases.shapes import SHAPES, between, path, pick, random, star
from gameia.cases.small import by_rooted_shape
from gameia.cases.trees import (
    every_tree,
    near_miss,
    paired,
    renumbered,
    three_odd_branches,
    threshold,
)
from gameia.engine.winner import winner
from gameia.format.case import Case
from gameia.format.limits import JUDGE, MAX_K, MAX_N, MAX_T
from gameia.game.player import Player

SAMPLE = [Case((1,), 1), Case((1, 2), 1)]

Inputs = Iterator[list[Case]]


class Input(NamedTuple):
    """The cases of one run."""

    group: str
    cases: tuple[Case, ...]

    @classmethod
    def of(cls, group: str, cases: Iterable[Case]) -> "Input":
        """With the parents in tuples, so that it can be a key."""
        return cls(group, tuple(Case(tuple(parents), cuts) for parents, cuts in cases))


def suite(seed: int, *, dense: bool = False) -> Iterator[Input]:
    """The dense suite has a fifth of the runs, for a judge and for programs that start slowly."""
    for group in DENSE if dense else FULL:
        yield from _inputs_of(group, seed)


@lru_cache(maxsize=16)  # a class takes the same suite many times
def _inputs_of(group: Callable[[Random], Inputs], seed: int) -> list[Input]:
    return [Input.of(group.__name__, cases) for cases in group(Random(f"{seed} {group.__name__}"))]


def sample(rng: Random) -> Inputs:
    yield SAMPLE


def alone(rng: Random) -> Inputs:
    for parents, cuts in ((), 0), ((1,), 0), ((1, 1), 0), ((1, 2, 3), 0), ((1, 2, 3), 1):
        yield [Case(parents, cuts)]


def tiny(rng: Random) -> Inputs:
    sizes = range(1, 7)
    return batched(Case(p, k) for n in sizes for p in every_tree(n) for k in [*range(n + 1), MAX_K])


def small(rng: Random) -> Inputs:
    return batched(_around_the_threshold(chain(every_tree(7), every_tree(8))))


def near_misses(rng: Random) -> Inputs:
    sizes = [10] * 3000 + [12] * 2000 + [n for n in range(14, 31, 2) for _ in range(450)]
    return batched(tricky(nodes, rng) for nodes in sizes)


def orders(rng: Random) -> Inputs:
    kinds: list[Callable[[int], Case]] = [
        lambda nodes: Case((), between(0, 2, rng)),
        lambda nodes: Case(_odd(nodes + 1, rng), MAX_K),
        lambda nodes: Case(_matched(nodes, rng), 0),
        lambda nodes: Case(_matched(nodes, rng), threshold(nodes)),
        lambda nodes: Case(list(star(nodes, rng)), MAX_K),
        lambda nodes: Case(renumbered(near_miss(random, nodes, rng), rng), threshold(nodes)),
    ]
    for sizes in (6, 6), (4, 40), (40, 4), (40, 40), (MAX_N - 2, 6):
        yield [kind(n) for two in product(kinds, kinds) for kind, n in zip(two, sizes, strict=True)]
    yield [Case((), 0)] * MAX_T
    yield [Case((1,), 0)] * MAX_T


def every_k(rng: Random) -> Inputs:
    def cases() -> Iterator[Case]:
        for cuts in JUDGE.cuts:
            yield Case(_matched(2 * between(1, min(cuts + 1, 20), rng), rng), cuts)
            if 2 * cuts + 4 <= MAX_N:
                nodes = 2 * between(cuts + 2, MAX_N // 2, rng)
                yield Case(list(paired(random, nodes, rng)), cuts)

    return batched(cases())


def every_n(rng: Random) -> Inputs:
    def cases() -> Iterator[Case]:
        for nodes in JUDGE.nodes[2:]:
            if nodes % 2:
                yield Case(_odd(nodes, rng), MAX_K)
            else:
                parents, needed = _matched(nodes, rng), threshold(nodes)
                yield from (Case(parents, needed), Case(parents, needed - 1))

    return batched(cases())


def shapes(rng: Random) -> Inputs:
    def cases() -> Iterator[Case]:
        for most in 50, 100, 200, 300, MAX_N:
            for shape in SHAPES.values():
                nodes = 2 * between(most // 3, most // 2, rng)
                yield Case(list(shape(nodes, rng)), MAX_K)
                for build in paired, paired, near_miss, three_odd_branches:
                    yield Case(list(build(shape, nodes, rng)), _enough(nodes, rng))
                    yield Case(renumbered(build(shape, nodes, rng), rng), _enough(nodes, rng))

    return batched(cases())


def extremes(rng: Random) -> Inputs:
    needed = threshold(MAX_N)
    trees = [list(shape(n, rng)) for shape in (path, star) for n in (MAX_N - 1, MAX_N)]
    trees.append([*path(MAX_N - 1, rng), MAX_N - 2])  # a fork at the far end
    trees.append([1, 1, *range(3, MAX_N)])  # node 1 is not an end of the path
    for leaves in 1, 3, 127, 129, 255, 257:  # on one node: a count that is kept in a byte wraps
        legs = (MAX_N - 1 - leaves) // 2
        trees.append([1] * (leaves + legs) + list(range(leaves + 2, leaves + 2 + legs)))
    yield [Case(p, k) for p in trees for k in (0, needed - 1, needed, needed + 1, MAX_K)]
    yield [Case(list(path(MAX_N, rng)), MAX_K)] * MAX_T
    yield [Case(list(paired(star, MAX_N, rng)), needed) for _ in range(MAX_T)]
    yield [tricky(MAX_N, rng) for _ in range(MAX_T)]


def tiny_dense(rng: Random) -> Inputs:
    return batched(_around_the_threshold(p for nodes in range(1, 7) for p in every_tree(nodes)))


def small_dense(rng: Random) -> Inputs:
    groups = chain(by_rooted_shape(7), by_rooted_shape(8))
    trees = (pick(same, rng) for same in groups for _ in range(len(same[0]) - 5))
    return batched(_around_the_threshold(dict.fromkeys(trees)))


def near_misses_dense(rng: Random) -> Inputs:
    sizes = [10] * 200 + [12] * 150 + [n for n in range(14, 31, 2) for _ in range(50)]
    return batched(tricky(nodes, rng) for nodes in sizes)


def every_n_and_k(rng: Random) -> Inputs:
    def cases() -> Iterator[Case]:
        for nodes in JUDGE.nodes[2:]:
            needed = threshold(nodes)
            if nodes % 2:  # the values of K that no threshold reaches
                yield Case(_odd(nodes, rng), MAX_K)
                yield Case(_matched(2 * between(1, 20, rng), rng), MAX_K - nodes // 2)
            else:
                parents = _matched(nodes, rng)
                yield from (Case(parents, needed), Case(parents, needed - 1))
        yield Case((1,), MAX_K // 2)

    return batched(cases())


FULL = [sample, alone, tiny, small, near_misses, orders, every_k, every_n, shapes, extremes]
DENSE = [
    sample,
    alone,
    tiny_dense,
    small_dense,
    near_misses_dense,
    orders,
    every_n_and_k,
    shapes,
    extremes,
]


def _around_the_threshold(trees: Iterable[tuple[int, ...]]) -> Iterator[Case]:
    for parents in trees:
        nodes = len(parents) + 1
        needed = threshold(nodes)
        yield Case(parents, needed + nodes % 2)
        if winner(parents, needed) is Player.BOB:
            yield from (Case(parents, cuts) for cuts in (needed - 1, needed + 1) if cuts >= 0)


def batched(cases: Iterable[Case]) -> Inputs:
    cases = iter(cases)
    while run := list(islice(cases, MAX_T)):
        yield run


def _matched(nodes: int, rng: Random) -> list[int]:
    return renumbered(paired(pick(list(SHAPES.values()), rng), nodes, rng), rng)


def _odd(nodes: int, rng: Random) -> list[int]:
    """A matched tree and one more leaf."""
    return [*paired(random, nodes - 1, rng), between(1, nodes - 1, rng)]


def _enough(nodes: int, rng: Random) -> int:
    return pick([threshold(nodes), between(threshold(nodes), MAX_K, rng)], rng)


def tricky(nodes: int, rng: Random) -> Case:
    """A tree at or next to a perfect matching, mostly with enough cuts."""
    build = pick([paired, paired, near_miss, three_odd_branches], rng)
    shape = pick([random] * len(SHAPES) + list(SHAPES.values()), rng)
    cuts = threshold(nodes) - 1 if rng.random() < 0.1 else _enough(nodes, rng)
    return Case(renumbered(build(shape, nodes, rng), rng), cuts)
