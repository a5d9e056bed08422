"""A small input for a time limit, and how the time grows on the way to it.

Here a failing run costs the whole limit, so shrinking step by step would take minutes. Instead,
trees are grown from small to large, and only the last run fails.
"""

from collections.abc import Iterator

from gameia.cases.trees import cuts_needed
from gameia.format.case import Case
from gameia.format.limits import JUDGE
from gameia.stress.clues import SMALL
from gameia.stress.probes import FAMILIES, Builder, resized
from gameia.stress.report import Failure
from gameia.stress.shrinker import Shrinker
from gameia.stress.supervisor import Limits
from gameia.stress.tester import Tester
from gameia.stress.verdict import Cases, Result, Verdict

MAX_T, MAX_N = JUDGE.cases[-1], JUDGE.nodes[-1]
NOTICEABLE = 0.01  # seconds


def shrink_slow(failure: Failure, tester: Tester, hurried: Limits) -> None:
    """Put a smaller input into `failure`. It always breaks the real limit, not just `hurried`."""
    largest = max(failure.result.cases, key=lambda case: case.nodes)
    if largest.nodes > SMALL:
        largest = largest._replace(cuts=min(largest.cuts, cuts_needed(largest.nodes)))
        for copies in 1, MAX_T:
            for build in (build for family in FAMILIES for build in family.builders):
                if tester.plain([resized(largest, build(MAX_N))] * copies, hurried).passed:
                    continue
                *passing, last = _grow(build, largest, copies, tester)
                if last.verdict is Verdict.TIME_LIMIT:
                    failure.result, failure.growth = last, passing
                    return

    # It hangs, or is slow, on other trees. Shrink with little patience, and then make sure.
    shrinker = Shrinker(failure.result, lambda cases: tester.plain(cases, hurried))
    shrinker.shrink()
    small = shrinker.result.cases
    for cases in dict.fromkeys([small, small * (MAX_T // len(small))]):
        if (result := tester.plain(cases)).verdict is Verdict.TIME_LIMIT:
            failure.result = result
            break
    else:
        Shrinker(failure.result, tester.plain, failure).shrink()
    parts = (tester.plain(cases, hurried) for cases in _parts(failure.result.cases))
    failure.growth = [result for result in parts if result.passed]


def _grow(build: Builder, like: Case, copies: int, tester: Tester) -> Iterator[Result]:
    """Runs on larger and larger trees, until one fails. A steep rise gets small steps."""
    nodes, before, steep = 4, 0.0, False
    while True:
        yield (result := tester.plain([resized(like, build(nodes))] * copies))
        if not result.passed or nodes == MAX_N:
            return
        steep = steep or (nodes > 4 and result.ending.seconds > 3 * before + NOTICEABLE)
        before = result.ending.seconds
        nodes = min(MAX_N, nodes + 2 * max(1, nodes // (24 if steep else 8)))


def _parts(cases: Cases) -> list[Cases]:
    """The first few cases of many, or the first few nodes of one."""
    if len(cases) > 1:
        return [cases[:count] for count in (1, 2, 4, 8) if count < len(cases)]
    [case] = cases
    sizes = sorted({case.nodes // 4, case.nodes // 2, case.nodes - 1} - {0})
    return [(resized(case, tuple(case.parents[: nodes - 1])),) for nodes in sizes]
