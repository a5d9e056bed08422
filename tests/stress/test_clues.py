"""Each kind of bug gets its own clue, with true numbers, and no other."""

from itertools import count
from random import Random

import networkx as nx
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gameia import Case
from gameia.cases.mistakes import MISTAKES, RIGHT_CUTS, RIGHT_TREE, WRONG_CUTS, WRONG_TREES, Rule
from gameia.stress import clues
from gameia.stress.clues import Mended, Misread, Reading
from gameia.stress.lab import Stop
from gameia.stress.report import Coverage
from tests.stress.catalogue import any_case, any_two, bob, children, depth, matched
from tests.stress.simulated import (
    A_LITTLE_SLOW,
    DENSE,
    TOO_LARGE,
    TOO_SLOW,
    answer,
    by_rule,
    cases_of,
    failing_on,
    numbers_of,
    simulate,
    wrong_on,
)
from tests.support import graph_of, parent_arrays, true_winner


def reader(parents_of, *, has_t=True, solve=answer):
    """A solution that gets each case's parents from `parents_of(read, n, k)`, or answers Alice."""

    def program(text):
        read = numbers_of(text)
        for _ in range(read() if has_t else text.count("\n") // 2):
            n, k = read(), read()
            parents = parents_of(read, n, k)
            yield "Alice" if parents is None else solve(Case(parents, k))

    return program


def whole(read, n, k):
    return [read() for _ in range(n - 1)]


def until_a_third_child(read, n, k):
    parents = []
    while len(parents) < n - 1:
        parents.append(read())
        if parents.count(1) == 3 == len(parents) < n - 1 and n % 2:
            return None
    return parents


def by_lines(parents_of):
    def program(text):
        lines = iter(text.splitlines())
        for _ in range(int(next(lines))):
            n, k = map(int, next(lines).split())
            yield answer(Case([*map(int, parents_of(lines, n))], k))

    return program


def by_numbers(case_of):
    def program(text):
        read = numbers_of(text)
        return (answer(Case(*case_of(read))) for _ in range(read()))

    return program


def even_is_enough(case):
    return "Bob" if MISTAKES["even_is_enough"].is_bobs(case) else "Alice"


MISREADERS = {
    "no T": (reader(whole, has_t=False), ["skips_t"]),
    "one before": (reader(lambda r, n, k: whole(r, n + 1, k)[1:]), ["extra_parent"]),
    "one after": (reader(lambda r, n, k: whole(r, n + 1, k)[:-1]), ["extra_parent"]),
    "pairs": (reader(lambda r, n, k: whole(r, 2 * n - 1, k)[::2]), ["reads_edges"]),
    "no empty line": (by_lines(lambda ls, n: next(ls).split() if n > 1 else []), ["empty_line"]),
    "split(' ')": (
        by_lines(lambda ls, n: [*map(int, next(ls).split(" "))][: n - 1]),
        ["empty_line"],
    ),
    "a line each": (by_lines(lambda ls, n: [next(ls) for _ in range(n - 1)]), ["parent_lines"]),
    "K first": (by_numbers(lambda r: (k := r(), whole(r, r(), k))[::-1]), ["k_first"]),
    "K last": (by_numbers(lambda r: (whole(r, r(), 0), r())), ["k_last"]),
    "odd N": (
        reader(lambda r, n, k: None if n % 2 else whole(r, n, k)),
        ["unread_input", "earlier_case"],
    ),
    "odd N or few cuts": (
        reader(lambda r, n, k: None if n % 2 or k < n // 2 - 1 else whole(r, n, k)),
        ["unread_input", "earlier_case"],
    ),
}


@pytest.mark.parametrize(("program", "names"), MISREADERS.values(), ids=MISREADERS)
def test_a_misread_input(program, names):
    assert simulate(program).names == names


def test_a_misreader_with_a_second_bug_is_not_called_right_and_gets_no_clue_on_trees():
    failure = simulate(reader(lambda r, n, k: whole(r, n + 1, k)[1:], solve=even_is_enough))
    assert failure.clues == (Misread(Reading.EXTRA_PARENT, Mended.IN_STEP),)
    assert (failure.names, failure.mistake) == ([], None)


@pytest.mark.parametrize(
    ("case_of", "reading"),
    [
        (lambda r: (range(1, r()), r()), Reading.SKIPS_PARENTS),
        (lambda r: (whole(r, r(), 0), 500), Reading.SKIPS_K),
    ],
)
def test_what_is_never_read_is_not_called_leftover_state(case_of, reading):
    assert simulate(by_numbers(case_of)).clues == (Misread(reading, Mended.IN_STEP),)


def test_a_misreading_of_an_unknown_kind_gets_no_clue():
    def k_first_and_a_parent_more(read):
        k, n = read(), read()
        return whole(read, n + 1, k)[1:], k

    assert simulate(by_numbers(k_first_and_a_parent_more)).clues == ()


def test_a_break_out_of_the_reading_loop_is_not_called_leftover_state():
    [clue] = simulate(reader(until_a_third_child)).clues
    assert (clue.case.parents, clue.unread) == ((1, 1, 1, 1), 1)


def stale(solve):
    def program(text):
        is_spoilt = False
        for case in cases_of(text):
            yield "Alice" if is_spoilt else solve(case)
            is_spoilt = is_spoilt or case.nodes == 5

    return program


@pytest.mark.parametrize("solve", [answer, even_is_enough])
def test_leftover_state_also_beside_a_second_bug(solve):
    failure = simulate(stale(solve))
    assert failure.clues == (clues.EarlierCase(2),)
    assert failure.run.cases[0].nodes == 5


def test_a_flag_that_stays_set_is_no_misreading_beside_a_wrong_test_on_k():
    def program(text):
        is_spoilt = False
        for case in cases_of(text):
            is_spoilt = is_spoilt or answer(case._replace(cuts=500)) == "Alice"
            yield "Alice" if is_spoilt or case.cuts < case.nodes // 2 else "Bob"

    assert simulate(program).clues == (clues.EarlierCase(2),)


BUGS = {
    "one cut too many": (by_rule(lambda c: bob(c) and c.cuts >= 2), clues.WrongCuts(0, 2)),
    "K in a signed byte": (wrong_on(lambda c: c.cuts > 127 and bob(c)), clues.WrongCuts(128, 0)),
    "one tree": (wrong_on(lambda c: c.nodes == 3), clues.WrongTree(2)),
    "one numbering": (wrong_on(lambda c: c.parents == (1, 2)), clues.Numbering(Case((1, 1), 1))),
    "parents in a byte": (
        wrong_on(lambda c: max([0, *c.parents]) > 255 and bob(c)),
        clues.Size(258, 257),
    ),
    "large and odd": (wrong_on(lambda c: c.nodes > 100 and c.nodes % 2), clues.Size(101, 100)),
    "a short array": (failing_on(any_case(lambda c: c.nodes >= 500)), clues.Size(500, 499)),
    "depth": (failing_on(any_case(lambda c: depth(c) > 40)), clues.Depth(41)),
    "degree": (failing_on(any_case(lambda c: children(c) > 20)), clues.Degree(21)),
    "degree, and Bob's": (wrong_on(lambda c: children(c) > 20 and bob(c)), clues.Degree(21)),
    "exponential": (failing_on(any_case(lambda c: depth(c) > 31), TOO_SLOW), clues.Depth(32)),
    "a leak": (failing_on(lambda cases: len(cases) > 60, TOO_LARGE), clues.EarlierCase(61)),
    "a crash after Alice": (
        failing_on(any_two(lambda a, b: bob(b) and not bob(a))),
        clues.EarlierCase(2),
    ),
    "time that adds up": (
        failing_on(lambda cases: len(cases) > 20, A_LITTLE_SLOW),
        clues.AddsUp(32),
    ),
    "N and K alone": (by_rule(lambda c: c.cuts > c.nodes), clues.IgnoresTree()),
    "never K": (by_rule(lambda c: matched(c) and c.nodes != 6), clues.IgnoresCuts()),
}


@pytest.mark.parametrize(("program", "clue"), BUGS.values(), ids=BUGS)
def test_each_cause(program, clue):
    failure = simulate(program)
    assert (failure.clues[0], failure.stopped_by) == (clue, None)
    assert len(failure.names) <= 1


def test_one_answer_to_everything():
    failure = simulate(by_rule(lambda case: False))
    assert (failure.names, failure.clues[0].answer) == (["constant"], "Alice")


@pytest.mark.parametrize("error", [None, TOO_SLOW, TOO_LARGE])
@pytest.mark.parametrize("nodes", [1, 3])
def test_a_crash_or_a_broken_limit_on_one_tree_gets_no_clue(nodes, error):
    failure = simulate(failing_on(any_case(lambda case: case.nodes == nodes), error))
    assert ([case.nodes for case in failure.run.cases], failure.clues) == ([nodes], ())


def test_answers_that_change():
    runs = count()
    assert simulate(lambda text: [next(runs)]).names == ["unsteady"]


def test_output_that_is_never_flushed():
    def buffered(text):
        answers = [*map(answer, cases_of(text))]
        return answers[: len(answers) // 4096 * 4096]

    assert simulate(buffered).clues == (clues.Unflushed(),)
    for silent in (
        lambda text: [],
        lambda text: [answer(case) for case in cases_of(text) if case.parents],
        lambda text: [*map(answer, cases_of(text))][1:],
    ):
        assert clues.Unflushed() not in simulate(silent).clues


@pytest.mark.parametrize(
    ("program", "kinds"),
    [
        (wrong_on(lambda case: True), [clues.Opposite]),
        (wrong_on(lambda case: case.nodes == 64), [clues.OneSize]),
        (failing_on(any_case(lambda case: 20 < case.nodes < 40)), []),
        (by_rule(lambda c: matched(c) and c.cuts > 2 * c.nodes), [clues.WrongCuts, clues.OneSided]),
        (
            failing_on(lambda cases: sum(case.nodes == 1 for case in cases) > 7, TOO_SLOW),
            [clues.EarlierCase],
        ),
    ],
)
def test_no_clue_says_more_than_is_so(program, kinds):
    assert [*map(type, simulate(program, runtime=DENSE).clues)] == kinds


@pytest.mark.parametrize("name", MISTAKES)
def test_each_known_mistake_is_told_from_the_others(name):
    assert simulate(by_rule(MISTAKES[name].is_bobs), runtime=DENSE).mistake == name


def test_the_most_published_wrong_idea_is_shown_on_a_tree_that_no_numbering_saves():
    failure = simulate(by_rule(MISTAKES["twin_leaves"].is_bobs))
    assert (failure.names, failure.run.cases[0].nodes) == (["tree"], 8)


def numberings(parents):
    tree = graph_of(parents)
    degrees = sorted(degree for _, degree in tree.degree)
    for other in parent_arrays(len(tree)):
        if sorted(other.count(node) + (node > 1) for node in tree) == degrees:
            yield from [other] * nx.is_isomorphic(tree, graph_of(other))


SLIPS = st.sampled_from(
    [
        lambda case, at: False,
        lambda case, at: case.nodes == at,
        lambda case, at: case.cuts == at,
        lambda case, at: case.nodes > 8 * at and case.nodes % 2,
        lambda case, at: depth(case) > 4 * at,
        lambda case, at: children(case) > 2 * at,
        lambda case, at: case.parents[-1:] == (at,),
    ]
)
TREE_TESTS = st.just(RIGHT_TREE) | st.sampled_from(WRONG_TREES)
CUT_TESTS = st.just(RIGHT_CUTS) | st.sampled_from(WRONG_CUTS)


@settings(max_examples=40)
@given(st.builds(Rule, TREE_TESTS, CUT_TESTS), SLIPS, st.integers(1, 12))
def test_no_clue_contradicts_the_program_or_its_failing_input(rule, slip, at):
    def says(case):
        return "Bob" if rule.is_bobs(case) != bool(slip(case, at)) else "Alice"

    def is_wrong(case):
        return says(case) != true_winner(*case)

    failure = simulate(by_rule(lambda case: says(case) == "Bob"), runtime=DENSE)
    if isinstance(failure, Coverage):
        assert not rule.mistakes
        return
    [case] = failure.run.cases
    assert is_wrong(case)
    tiny = [Case(p, k) for n in range(1, 7) for p in parent_arrays(n) for k in (0, n // 2, n)]
    for clue in failure.clues:
        match clue:
            case clues.KnownRule(known):
                assert all(known.is_bobs(one) == (says(one) == "Bob") for one in [case, *tiny])
            case clues.Constant(one):
                assert {*map(says, [case, *tiny])} == {one}
            case clues.Opposite():
                assert all(map(is_wrong, tiny))
            case clues.IgnoresTree():
                assert all(
                    says(one) == says(Case((1,) * len(one.parents), one.cuts)) for one in tiny
                )
            case clues.IgnoresCuts():
                assert all(says(one) == says(one._replace(cuts=500)) for one in [case, *tiny])
            case clues.WrongCuts(failing, passing):
                assert failing == case.cuts
                assert not is_wrong(case._replace(cuts=passing))
            case clues.WrongTree(total):
                others = [*numberings(case.parents)]
                assert len(others) == total
                assert all(is_wrong(Case(other, case.cuts)) for other in others)
                assert is_wrong(case._replace(cuts=500))
            case clues.Numbering(passing):
                assert nx.is_isomorphic(graph_of(passing.parents), graph_of(case.parents))
                assert (passing.cuts, is_wrong(passing)) == (case.cuts, False)
            case clues.Size(failing, passing):
                assert passing < failing == case.nodes
                for tree in range(1, passing), (1,) * (passing - 1):
                    assert not is_wrong(Case(tuple(tree), max(case.cuts, passing)))
                assert any(slip(Case((1,) * (n - 1), 500), at) for n in (499, 500)) or rule.mistakes
            case clues.Depth(failing):
                assert failing == depth(case)
                assert not rule.mistakes or slip(case, at)
            case clues.Degree(failing):
                assert failing == max(degree for _, degree in graph_of(case.parents).degree)
            case clues.OneSided(one):
                assert {says(other) for other in [case, *tiny] if is_wrong(other)} == {one}
            case clues.OneSize(nodes):
                assert {other.nodes for other in [case, *tiny] if is_wrong(other)} == {nodes}
            case _:
                pytest.fail(f"{clue} of a solution that reads its input, and keeps nothing")


@pytest.mark.parametrize("name", ["a short array", "exponential", "one tree"])
def test_no_measured_time_changes_what_is_run_and_no_core_what_is_found(name):
    quick, slow = [], []
    found = simulate(BUGS[name][0], log=quick, runtime=DENSE)
    simulate(BUGS[name][0], log=slow, runtime=DENSE, clock=Random(0).random)
    assert quick == slow
    assert simulate(BUGS[name][0], cores=3, runtime=DENSE) == found


def test_the_best_so_far_survives_each_stop(monkeypatch):
    program, runs = BUGS["depth"][0], []
    whole = simulate(program, log=runs)

    late = simulate(program, shrink_seconds=-1)
    assert (late.stopped_by, late.verdict, late.clues) == (Stop.DEADLINE, "crash", ())

    def interrupted(text, runs=count(len(runs), -1)):  # noqa: B008
        if next(runs) == 1:
            raise KeyboardInterrupt
        return program(text)

    stopped = simulate(interrupted)
    assert (stopped.stopped_by, stopped.run) == (Stop.CTRL_C, whole.run)

    monkeypatch.setattr("gameia.stress.lab.RUNS", 3)
    assert simulate(program).stopped_by is Stop.BUDGET


def test_memory_that_comes_and_goes_gets_no_other_cause():
    turns = iter(range(10**6))
    failure = simulate(failing_on(lambda cases: next(turns) % 2 == 0, TOO_LARGE))
    assert (failure.verdict, failure.names) == ("memory limit", ["unsteady"])
