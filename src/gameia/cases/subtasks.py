"""The five subtasks, by which `stress` scores a class and a judge scores a package."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from gameia.cases.probes import degree_of
from gameia.cases.shapes import path, star
from gameia.cases.small import SMALL
from gameia.cases.suite import Input, batched, suite, tricky
from gameia.cases.trees import every_tree, renumbered, threshold
from gameia.format.case import Case
from gameia.format.limits import MAX_N
from gameia.messages import Message

MEDIUM = 100  # nodes
BYTE = 256  # cuts, which are none if they are kept in a byte


class Subtask(NamedTuple):
    """It is earned whole or not at all."""

    number: int
    points: int
    cases: str  # in words
    holds: Callable[[Case], bool]
    includes: tuple[int, ...] = ()  # the subtasks whose cases are all of this kind too


SUBTASKS = [
    Subtask(1, 20, Message("N is at most {n}.", n=SMALL), lambda case: case.nodes <= SMALL),
    Subtask(
        2,
        15,
        Message("N is at most {n}, and the tree is a path, in any numbering.", n=MEDIUM),
        lambda case: case.nodes <= MEDIUM and degree_of(case) <= 2,
    ),
    Subtask(
        3,
        25,
        Message("N is at most {n}, and K = N.", n=MEDIUM),
        lambda case: case.cuts == case.nodes <= MEDIUM,
    ),
    Subtask(
        4, 20, Message("N is at most {n}.", n=MEDIUM), lambda case: case.nodes <= MEDIUM, (1, 2, 3)
    ),
    Subtask(5, 20, Message("Any case."), lambda case: True, (1, 2, 3, 4)),
]


@lru_cache(maxsize=1)
def inputs_by_subtask(seed: int) -> dict[Subtask, list[Input]]:
    """The `extra_inputs`, and the dense suite without its sample and its single cases."""
    dense = (one for one in suite(seed, dense=True) if one.group not in ("sample", "alone"))
    found: dict[Subtask, list[Input]] = {subtask: [] for subtask in SUBTASKS}
    for one in [*extra_inputs(seed), *dense]:
        found[next(task for task in SUBTASKS if all(map(task.holds, one.cases)))].append(one)
    return found


@lru_cache(maxsize=1)
def extra_inputs(seed: int) -> list[Input]:
    """Each subtask gets the tiny trees too, since not every judge lets one include another."""
    rng = Random(f"{seed} subtasks")
    tiny = [parents for nodes in range(1, 6) for parents in every_tree(nodes)]

    def paths() -> Iterator[Case]:
        for nodes in range(1, MEDIUM + 1):
            enough = threshold(nodes)
            for cuts in (enough, max(0, enough - 1), BYTE) if nodes % 2 == 0 else [nodes]:
                yield Case(tuple(renumbered(path(nodes, rng), rng)), cuts)

    def spare_cuts() -> Iterator[Case]:
        sizes = [*range(6, MEDIUM + 1, 2), *range(MEDIUM, 6, -4), *[8, 10, 12] * 30]
        for parents in *tiny, *(tricky(n, rng).parents for n in sizes), range(1, MEDIUM - 1):
            yield Case(tuple(parents), len(parents) + 1)

    def mixed(most: int) -> Iterator[Case]:
        yield from (Case(parents, threshold(len(parents) + 1)) for parents in tiny)
        yield from (tricky(nodes, rng) for nodes in [most, most - 2, *[8, 10] * 31])
        yield from (Case(tuple(shape(most, rng)), most) for shape in (star, path))

    groups: list[tuple[str, Iterator[Case]]] = [
        ("many_cuts", (Case(parents, BYTE) for parents in tiny))
    ]
    groups += [("paths", paths()), ("spare_cuts", spare_cuts())]
    groups += [("mixed", mixed(most)) for most in (MEDIUM, MAX_N)]
    return [Input.of(name, run) for name, cases in groups for run in batched(cases)]
