"""Bugs as Python functions: the suite must catch each, and the shrinker must reach its minimum."""

import pytest

from gameia import Case
from gameia.cases.suite import Input, suite
from gameia.format.strict import validate
from gameia.format.writer import write_cases
from gameia.stress.shrinker import shrink
from gameia.stress.verdict import Fault, Run
from tests.stress.catalogue import any_case, any_two, bob, colour_classes, depth, twin_leaves
from tests.support import parent_arrays

# Each bug, and the (N, K) of the cases of its smallest input.
BUGS = {
    "twin leaves": (any_case(twin_leaves), [(6, 2)]),
    "colour classes": (any_case(colour_classes), [(6, 2)]),
    "K in a signed byte": (any_case(lambda c: c.cuts >= 128 and bob(c)), [(2, 128)]),
    "the largest K": (any_case(lambda c: c.cuts == 500), [(1, 500)]),
    "the largest N": (any_case(lambda c: c.nodes == 500), [(500, 0)]),
    "a large matched tree": (any_case(lambda c: c.nodes > 256 and bob(c)), [(258, 128)]),
    "a deep matched tree": (any_case(lambda c: depth(c) > 60 and bob(c)), [(62, 30)]),
    "one cut short, when large": (
        any_case(lambda c: c.nodes > 90 and not bob(c) and bob(c._replace(cuts=c.cuts + 1))),
        [(92, 44)],
    ),
    "Bob after Alice": (any_two(lambda a, b: bob(b) and not bob(a)), [(1, 0), (2, 0)]),
    "small after large": (
        any_two(lambda a, b: a.nodes > b.nodes + 20 and bob(b)),
        [(23, 0), (2, 0)],
    ),
    "the same size twice": (
        any_two(lambda a, b: a.nodes == b.nodes > 2 and bob(b) and not bob(a)),
        [(4, 0), (4, 1)],
    ),
    "the largest T": (lambda cases: len(cases) == 100, [(1, 0)] * 100),
}


@pytest.fixture(scope="module")
def inputs():
    return [test.cases for test in suite(0)]


def shrunk(cases, fails):
    def run(cases):
        assert len(cases) <= 100
        return Run(cases, None, Fault.DIED if fails(cases) else None)

    first = run(Input.of("", cases).cases)
    *_, smallest = first, *shrink(first, run)
    assert fails(smallest.cases)
    return [(case.nodes, case.cuts) for case in validate([write_cases(smallest.cases)], "")]


@pytest.mark.parametrize(("fails", "smallest"), BUGS.values(), ids=BUGS)
def test_from_the_first_failing_input_and_from_the_last(fails, smallest, inputs):
    assert shrunk(next(filter(fails, inputs)), fails) == smallest
    assert shrunk(next(filter(fails, reversed(inputs))), fails) == smallest


def test_one_tiny_tree_is_found_from_an_unrelated_one(inputs):
    for parents in list(parent_arrays(5))[::5]:
        fails = any_case(lambda c, p=parents: c.nodes == 40 or (tuple(c.parents), c.cuts) == (p, 1))
        assert shrunk(next(run for run in inputs if run[0].nodes == 40), fails) == [(5, 1)]


def test_one_of_four_cases_becomes_a_single_node():
    def fails(cases):
        return any((case.nodes, case.cuts) in [(40, 0), (1, 1)] for case in cases[3::4])

    assert shrunk([Case([1] * 39, 0)] * 4, fails) == [(1, 0), (1, 0), (1, 0), (1, 1)]


def test_another_verdict_is_not_the_same_failure(inputs):
    def run(cases):
        return Run(cases, None, Fault.DIED if max(c.nodes for c in cases) >= 9 else Fault.MEMORY)

    *_, smallest = shrink(run(inputs[-1]), run)
    assert [case.nodes for case in smallest.cases] == [9]
