"""Is it the size, the depth or the degree?

Each is blamed only if there are controls that pass, and are as large in the other two measures.
Controls come with N even and odd, and with K as in the failing input and plenty, since a solution
may skip its work, and its bug, for any of these.
"""

from collections.abc import Callable, Sequence
from contextlib import closing

from gameia.cases.probes import bushy_trees, deep_trees, degree_of, depth_of, resized, wide_trees
from gameia.cases.small import SMALL
from gameia.cases.trees import Tree, threshold
from gameia.format.case import Case
from gameia.format.limits import MAX_N
from gameia.stress.clues import Clue, Degree, Depth, Size
from gameia.stress.lab import Lab
from gameia.stress.verdict import Cases, Run, Verdict

LEAST_SIZE = 16  # nodes; a smaller bushy tree is about as deep as a path of half its size
IDEAS_SHOW = 30  # nodes; up to here, a wrong answer may just need a rare shape
LARGEST = MAX_N, MAX_N - 1

Probes = Callable[[int], Sequence[Tree]]


def by_measure(failure: Run, lab: Lab, also_wrong: Sequence[Case] = ()) -> tuple[Clue, ...]:
    """`also_wrong` are other cases that are known to fail. The clue must hold for them too."""
    case = max(failure.cases, key=lambda case: case.nodes)
    nodes = case.nodes

    def inputs(sizes: Sequence[int], *makers: Probes) -> list[Cases]:
        probes = [resized(case, tree) for size in sizes for maker in makers for tree in maker(size)]
        probes += [one._replace(cuts=max(one.cuts, threshold(one.nodes))) for one in probes]
        return [(probe,) * len(failure.cases) for probe in dict.fromkeys(probes)]

    def any_fails(maker: Probes) -> bool:
        with closing(lab.each(inputs([nodes, *LARGEST], maker))) as runs:
            return any(run.verdict is failure.verdict for run in runs)

    if nodes <= SMALL:
        return ()
    if any_fails(bushy_trees):
        if lab.all_pass(inputs(LARGEST, bushy_trees)):
            return ()  # it takes just this size, and not a large one
        least = IDEAS_SHOW if failure.verdict is Verdict.WRONG_ANSWER else LEAST_SIZE
        smallest = min([nodes, *(one.nodes for one in also_wrong)])
        # Just below a time limit, a run may fall on either side.
        for top in [smallest - 1] * (failure.verdict is not Verdict.TIME_LIMIT) + [smallest // 2]:
            if smallest > least and lab.all_pass(
                inputs([top, top - 1], bushy_trees, wide_trees, deep_trees)
            ):
                return (Size(nodes, top),)
        return ()
    for clue, measure, maker, other in (
        (Depth, depth_of, deep_trees, wide_trees),
        (Degree, degree_of, wide_trees, deep_trees),
    ):
        controls = inputs([nodes, *LARGEST], bushy_trees, other)
        failing = max(map(measure, failure.cases))
        is_beyond = min([failing, *map(measure, also_wrong)]) > max(
            measure(control[0]) for control in controls
        )
        if is_beyond and lab.all_pass(controls) and any_fails(maker):
            return (clue(failing),)
    return ()
