"""Bugs as Python functions: each must get its own clue, with true numbers, and no other."""

import pytest

from gameia import Case
from gameia.cases.suite import suite
from gameia.stress.clues import Clue, Kind, find_clues
from gameia.stress.shrinker import Shrinker
from gameia.stress.tester import frozen
from gameia.stress.verdict import Fault, Result
from tests.stress.catalogue import MISTAKES, any_case, any_two, bob, children, depth
from tests.support import graph_of


class Lab:
    numberings = 12

    def __init__(self, fails):
        self._fails = fails

    def passes(self, cases, hurried=False):
        return not self._fails(cases)

    def all_fail(self, inputs):
        return all(map(self._fails, inputs))


@pytest.fixture(scope="module")
def clues():
    inputs = [frozen(test.cases) for test in suite(0)]

    def clues(fails):
        def run(cases):
            return Result(cases, None, Fault.DIED if fails(cases) else None)

        shrinker = Shrinker(run(next(filter(fails, inputs))), run)
        shrinker.shrink()
        return list(find_clues(shrinker.cases, Lab(fails)))

    return clues


BUGS = {
    "leftover state": (any_two(lambda a, b: bob(b) and not bob(a)), Clue(Kind.EARLIER_CASE, 2)),
    "one cut too many": (MISTAKES["cuts needed: N/2"], Clue(Kind.CUTS, 0, [1], only=True)),
    "K in a signed byte": (
        any_case(lambda c: c.cuts > 127 and bob(c)),
        Clue(Kind.CUTS, 128, [2, 127]),
    ),
    "cuts to spare": (MISTAKES["K must be exact"], Clue(Kind.CUTS, 1, [0])),
    "parents in a byte": (
        any_case(lambda c: max([0, *c.parents]) > 255 and bob(c)),
        Clue(Kind.SIZE, 258, [257]),
    ),
    "a wrong idea": (MISTAKES["equal colour classes"], Clue(Kind.TREE, 12)),
    "a short array": (any_case(lambda c: c.nodes >= 500), Clue(Kind.SIZE, 500, [499])),
    "large and Bob's": (any_case(lambda c: c.nodes > 100 and bob(c)), Clue(Kind.SIZE, 102, [101])),
    "depth": (any_case(lambda c: depth(c) > 40), Clue(Kind.DEPTH, 41, [39])),
    "degree": (any_case(lambda c: children(c) > 20), Clue(Kind.DEGREE, 21, [19])),
    "degree, and Bob's": (
        any_case(lambda c: children(c) > 20 and bob(c)),
        Clue(Kind.DEGREE, 21, [20]),
    ),
}


@pytest.mark.parametrize(("fails", "clue"), BUGS.values(), ids=BUGS)
def test_each_cause(fails, clue, clues):
    assert clues(fails) == [clue]


def test_another_numbering_is_the_same_tree_and_passes(clues):
    fails = MISTAKES["pairs from the root down"]
    [clue] = clues(fails)
    assert clue.kind is Kind.NUMBERING
    assert not fails([Case(clue.passing, 1)])
    assert sorted(degree for _, degree in graph_of(clue.passing).degree) == [1, 1, 2, 2]


def test_a_solution_that_never_works_gets_no_clue(clues):
    assert clues(lambda cases: True) == []
