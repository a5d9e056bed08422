"""What a solution's answers to many cases say of it. Nothing here runs anything."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from functools import cache
from itertools import dropwhile, takewhile
from random import Random

from gameia.cases.mistakes import wrong_rules
from gameia.cases.small import SMALL
from gameia.cases.suite import batched, suite
from gameia.cases.trees import every_tree, threshold
from gameia.engine.winner import winner
from gameia.format.case import Case
from gameia.format.limits import MAX_K
from gameia.game.player import Player
from gameia.stress.clues import (
    Clue,
    Constant,
    IgnoresCuts,
    IgnoresTree,
    KnownRule,
    OneSided,
    OneSize,
    Opposite,
)
from gameia.stress.verdict import Cases, Fault, Run

Answers = Mapping[Case, Player]


@cache
def small_inputs() -> list[Cases]:
    """Every rooted tree of up to 8 nodes. The tiny ones come twice, after different cases."""
    tiny = [parents for nodes in range(1, 7) for parents in every_tree(nodes)]
    again = [Case(p, k) for p in tiny for k in sorted({0, threshold(len(p) + 1), MAX_K})]
    Random(0).shuffle(again)
    return [
        *takewhile(is_small, (test.cases for test in suite(0, dense=True))),
        *map(tuple, batched(again)),
    ]


def larger_inputs() -> Iterator[Cases]:
    return dropwhile(is_small, (test.cases for test in suite(0, dense=True)))


def is_small(cases: Cases) -> bool:
    return all(case.nodes <= SMALL for case in cases)


def has_answers(run: Run) -> bool:
    return run.fault in (None, Fault.WRONG_WINNER)


def answers_of(runs: Iterable[Run]) -> Answers | None:
    """None unless each case has one answer wherever it stands, which a misread input upsets."""
    answers: dict[Case, Player] = {}
    for run in runs:
        if not has_answers(run):
            return None
        for case, answer in zip(run.cases, map(Player, run.lines), strict=True):
            if answers.setdefault(case, answer) is not answer:
                return None
    return answers


def what_they_ignore(answers: Answers) -> list[Clue]:
    def depend_only_on(key: Callable[[Case], Hashable]) -> bool:
        seen: dict[Hashable, Player] = {}
        return all(seen.setdefault(key(case), one) is one for case, one in answers.items())

    if depend_only_on(lambda case: None):
        return [Constant(next(iter(answers.values())), len(answers))]
    if all(answer is not winner(*case) for case, answer in answers.items()):
        return [Opposite()]
    return [
        *[IgnoresTree()] * depend_only_on(lambda case: (case.nodes, case.cuts)),
        *[IgnoresCuts()] * depend_only_on(lambda case: case.parents),
    ]


def known_rule(answers: Answers) -> list[Clue]:
    """The wrong answers are asked first, since they rule out the most."""
    cases = [*wrong_among(answers), *answers]
    for rule in wrong_rules():
        if all(rule.is_bobs(case) == (answers[case] is Player.BOB) for case in cases):
            return [KnownRule(rule, len(answers))]
    return []


def where_they_are_wrong(answers: Answers) -> list[Clue]:
    wrong = wrong_among(answers)
    sizes, given = {case.nodes for case in wrong}, {answers[case] for case in wrong}
    if len(sizes) == 1:
        return [OneSize(*sizes)]
    return [OneSided(*given)] if len(given) == 1 else []


def wrong_among(answers: Answers) -> list[Case]:
    return [case for case, answer in answers.items() if answer is not winner(*case)]
