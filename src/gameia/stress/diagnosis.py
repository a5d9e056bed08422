"""From a smallest failure to its cause, by questions in a fixed order.

A solution that misreads its input, or carries something over from case to case, does not answer
the case that it was given. So nothing is said of trees or of K until both are ruled out.
"""

from collections.abc import Iterator
from contextlib import closing
from itertools import chain, takewhile

from gameia.cases.small import SMALL, by_rooted_shape, by_shape
from gameia.cases.suite import batched
from gameia.cases.trees import threshold
from gameia.format.case import Case
from gameia.format.limits import MAX_K
from gameia.stress.answers import (
    Answers,
    answers_of,
    has_answers,
    known_rule,
    larger_inputs,
    small_inputs,
    what_they_ignore,
    where_they_are_wrong,
    wrong_among,
)
from gameia.stress.clues import (
    Clue,
    Constant,
    EarlierCase,
    Finding,
    Numbering,
    Unsteady,
    WrongCuts,
    WrongTree,
)
from gameia.stress.lab import Lab
from gameia.stress.measures import by_measure
from gameia.stress.reading import WHOLLY_READ, bad_reading, stops_reading
from gameia.stress.verdict import Outcome, Run, Verdict, judge

REPEATS = 6  # runs of a failing input, to see whether the solution always does the same
UPSETTING = 5  # nodes of the trees that are tried, for one that upsets the next case


def diagnose(outcome: Outcome, lab: Lab, reopens_at: int | None) -> Finding:
    """For a wrong result or a crash. `lab` runs the build that shows it."""
    failure = judge(outcome).run
    if clue := bad_reading(failure, lab, reopens_at) or unsteady(failure, lab):
        return Finding(failure, (clue,))
    if failure.verdict not in (Verdict.WRONG_ANSWER, Verdict.CRASH) or _builds_differ(outcome):
        return Finding(failure)
    if len(failure.cases) > 1:
        return Finding(failure, earlier_case(failure, lab))
    if failure.verdict is Verdict.CRASH:
        return Finding(failure, by_measure(failure, lab))
    if answers := _survey(failure, lab):
        return _from_its_answers(failure, answers, lab)
    return _upset_by_another_case(lab) or Finding(failure)


def earlier_case(failure: Run, lab: Lab) -> tuple[Clue, ...]:
    """A solution that misreads each case may pass these alone by luck, but not one of Bob's."""
    if not lab.all_pass((case,) for case in dict.fromkeys([WHOLLY_READ[0], *failure.cases])):
        return ()
    return (stops_reading(failure.cases[0], lab) or EarlierCase(len(failure.cases)),)


def _builds_differ(outcome: Outcome) -> bool:
    """Then its answers are not its own."""
    plain, checked = outcome
    return bool(
        checked and all(map(has_answers, (plain, checked))) and plain.lines != checked.lines
    )


def unsteady(failure: Run, lab: Lab) -> Clue | None:
    repeats = [lab.again(failure.cases) for _ in range(REPEATS)]
    is_whole = not (failure.ending.status or failure.ending.broken)  # or its output is cut off
    if any(
        run.verdict is not failure.verdict or (is_whole and run.lines != failure.lines)
        for run in repeats
    ):
        return Unsteady(1 + sum(not run.passed for run in repeats), 1 + REPEATS)
    return None


def _from_its_answers(failure: Run, answers: Answers, lab: Lab) -> Finding:
    rule = known_rule(answers)
    if ignored := what_they_ignore(answers):
        is_constant = isinstance(ignored[0], Constant)
        return Finding(failure, (*ignored, *rule) if is_constant else (*rule, *ignored))
    found = (
        _by_cuts(failure, lab)
        or _by_tree(answers, lab)
        or Finding(failure, by_measure(failure, lab, wrong_among(answers)))
    )
    hints = [] if rule else where_they_are_wrong(answers)
    return found._replace(clues=(*rule, *found.clues, *hints))


def _upset_by_another_case(lab: Lab) -> Finding | None:
    """With two bugs, look for two cases that pass alone and fail together.

    The second is Bob's, and has several parents: to get that right alone, it must have read it.
    """
    trees = (group[0] for nodes in range(1, UPSETTING + 1) for group in by_rooted_shape(nodes))
    for run in (lab.run((Case(tree, UPSETTING), WHOLLY_READ[0])) for tree in trees):
        if run.verdict is Verdict.WRONG_ANSWER and (clues := earlier_case(run, lab)):
            return Finding(run, clues)
    return None


def _survey(failure: Run, lab: Lab) -> Answers | None:
    """Its answers to all the small cases, and to those larger ones that it gets through."""
    with closing(lab.each(small_inputs())) as runs:
        if not answers_of(runs):
            return None
    with closing(lab.each(chain(small_inputs(), larger_inputs()))) as runs:
        in_time = takewhile(lambda run: not run.ending.broken, runs)
        return answers_of([failure, *filter(has_answers, in_time)])


def _by_cuts(failure: Run, lab: Lab) -> Finding | None:
    """Too few cuts make any tree Alice's, so only a right answer with enough of them counts."""
    [case] = failure.cases
    needed = threshold(case.nodes)
    for cuts in dict.fromkeys([needed, needed + 1, case.nodes, MAX_K]):
        if lab.run((case._replace(cuts=cuts),)).passed:
            return Finding(failure, (WrongCuts(case.cuts, cuts),))
    return None


def _by_tree(answers: Answers, lab: Lab) -> Finding | None:
    """The smallest tree that is wrong under every numbering, or else one that gets both answers."""
    wrong, mixed = set(wrong_among(answers)), []
    for numberings in (group for nodes in range(1, SMALL + 1) for group in by_shape(nodes)):
        nodes = len(numberings[0]) + 1
        cases = [Case(parents, threshold(nodes) + nodes % 2) for parents in numberings]
        if not (failing := next((case for case in cases if case in wrong), None)):
            continue
        right = (case for case in cases if case in answers and case not in wrong)
        if passing := next(right, None) or next(_passing(cases, lab), None):
            mixed.append((failing, passing))
        elif not (run := lab.run((failing,))).passed:
            clues = (WrongTree(len(numberings)),) * (nodes > 2)  # no idea shows on a single edge
            return _by_cuts(run, lab) or Finding(run, clues)
    for failing, passing in mixed[:1]:
        if not (run := lab.run((failing,))).passed and lab.run((passing,)).passed:
            return Finding(run, (Numbering(passing),))
    return None


def _passing(cases: list[Case], lab: Lab) -> Iterator[Case]:
    for batch in batched(cases):
        answers = answers_of([lab.run(tuple(batch))]) or {}
        yield from sorted(answers.keys() - wrong_among(answers))
