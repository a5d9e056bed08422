"""Controlled experiments on a smallest failing input. A clue states only what they showed."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import islice
from random import Random
from typing import NamedTuple, Protocol

from gameia.cases.trees import cuts_needed, renumbered
from gameia.engine.winner import winner
from gameia.format.case import Case
from gameia.format.limits import JUDGE
from gameia.game.player import Player
from gameia.stress.probes import BUSHY, DEEP, FAMILIES, WIDE, Family, degree_of, depth_of
from gameia.stress.verdict import Cases

SMALL = 8  # nodes; the suite tries every shape up to this size
NUMBERINGS = 12
MAX_T, MAX_N = JUDGE.cases[-1], JUDGE.nodes[-1]


class Kind(StrEnum):
    """Each value is what programs read, in every language."""

    EARLIER_CASE = "earlier_case"
    CUTS = "cuts"
    NUMBERING = "numbering"
    TREE = "tree"
    SIZE = "size"
    DEPTH = "depth"
    DEGREE = "degree"
    UNSTEADY = "unsteady"


class Clue(NamedTuple):
    """
    | Kind | `failing` | `passing` |
    | earlier_case | how many cases | |
    | cuts | K | other values of K; `only` if every other one passes |
    | numbering | | the parents under a numbering that passes |
    | tree | how many numberings fail | |
    | size, depth, degree | that measure | a smaller value of it |
    | unsteady | how many runs of the same input failed | how many there were |
    """

    kind: Kind
    failing: int = 0
    passing: Sequence[int] = ()
    only: bool = False


class Lab(Protocol):
    """Both answers are from a real run. A run that was cut short is neither."""

    numberings: int  # how many failing ones are worth their time

    def passes(self, cases: Cases, *, hurried: bool = False) -> bool: ...
    def all_fail(self, inputs: Sequence[Cases]) -> bool: ...


def find_clues(cases: Cases, lab: Lab, *, adds_up: bool = False) -> Iterable[Clue]:
    """If the time of many cases `adds_up`, a case that passes alone says nothing."""
    case = cases[0]
    if len(cases) > 1 and not adds_up:
        if all(lab.passes((one,)) for one in set(cases)):
            yield Clue(Kind.EARLIER_CASE, len(cases))
        return
    if len(set(cases)) == 1 and case.nodes > SMALL and (clue := _measure(case, len(cases), lab)):
        yield clue
    elif len(cases) == 1:
        yield from _on_one_tree(case, lab)


def _on_one_tree(case: Case, lab: Lab) -> Iterable[Clue]:
    plenty = case._replace(cuts=case.nodes)
    by_cuts = plenty != case and lab.passes((plenty,), hurried=True)
    fewest = case._replace(cuts=cuts_needed(case.nodes))
    if by_cuts:
        yield _cuts(case, lab)
    elif (
        fewest.cuts < case.cuts
        and winner(*fewest) is Player.BOB
        and lab.passes((fewest,), hurried=True)
    ):
        by_cuts = True  # it fails when Bob has cuts to spare
        yield Clue(Kind.CUTS, case.cuts, [fewest.cuts])
    others = [(case._replace(parents=parents),) for parents in _numberings(case)]
    if passing := next((other for other in others if lab.passes(other, hurried=True)), None):
        yield Clue(Kind.NUMBERING, passing=passing[0].parents)
    elif not by_cuts:
        # A solution that fails on any tree has no wrong idea about this one.
        controls = (Case((), 0), Case((1,), 0), Case((1, 2), 1))
        tried = others[: lab.numberings]
        works = any(lab.passes((control,), hurried=True) for control in controls)
        if works and lab.all_fail([(plenty,), *tried]):
            yield Clue(Kind.TREE, 1 + len(tried))


def _cuts(case: Case, lab: Lab) -> Clue:
    others = [case._replace(cuts=cuts) for cuts in JUDGE.cuts if cuts != case.cuts]
    near = [other for other in others if abs(other.cuts - case.cuts) == 1]
    passing = [other.cuts for other in near if lab.passes((other,), hurried=True)]
    batches = (tuple(others[at : at + MAX_T]) for at in range(0, len(others), MAX_T))
    if len(passing) == len(near) and all(lab.passes(batch, hurried=True) for batch in batches):
        return Clue(Kind.CUTS, case.cuts, passing[-1:], only=True)
    return Clue(Kind.CUTS, case.cuts, sorted({*passing, case.nodes}))


def _numberings(case: Case) -> list[tuple[int, ...]]:
    rng = Random(0)
    found = dict.fromkeys(tuple(renumbered(case.parents, rng)) for _ in range(5 * NUMBERINGS))
    return list(islice((parents for parents in found if parents != case.parents), NUMBERINGS))


def _measure(case: Case, copies: int, lab: Lab) -> Clue | None:
    """Is it the depth, the degree or the size?

    Depth is to blame if a path of this size fails, a shorter path passes, and so do trees of the
    largest size that are not deep. Degree is found in the same way. Size is to blame if trees of
    different kinds fail, and smaller ones of every kind pass.
    """

    def failing(family: Family, nodes: int) -> Case | None:
        return next((c for c in family.like(case, nodes) if lab.all_fail([(c,) * copies])), None)

    def pass_at(nodes: int, *families: Family, hurried: bool = False) -> bool:
        probes = (probe for family in families for probe in family.like(case, nodes))
        return all(lab.passes((probe,) * copies, hurried=hurried) for probe in probes)

    smaller = [case.nodes - 2, case.nodes // 2]
    for kind, family, measure in (Kind.DEPTH, DEEP, depth_of), (Kind.DEGREE, WIDE, degree_of):
        rest = [other for other in FAMILIES if other is not family]
        if pass_at(MAX_N, *rest, hurried=True) and (probe := failing(family, case.nodes)):
            build = family.builders[family.like(case, case.nodes).index(probe)]
            for nodes in smaller:
                if pass_at(nodes, alike := Family([build])):
                    return Clue(kind, measure(probe), [measure(alike.like(case, nodes)[0])])
    kinds = (family for family in (BUSHY, WIDE, DEEP) if failing(family, case.nodes))
    if len(list(islice(kinds, 2))) == 2:
        for nodes in smaller:
            if pass_at(nodes, *FAMILIES):
                just_below = nodes == smaller[0] and pass_at(nodes + 1, *FAMILIES)
                return Clue(Kind.SIZE, case.nodes, [nodes + just_below])
    return None
