from contextlib import nullcontext
from dataclasses import replace
from itertools import permutations

import networkx as nx
import pytest

from gameia import InvalidDataError, Position, analyse, check_evidence, explain
from gameia.words.analysis import hint
from tests import literal
from tests.support import heavy, parent_arrays, true_winner

PAIRED = explain(Position.from_parents([1, 2, 3, 4, 5], cuts=2))
TOO_FEW = explain(Position.from_parents([1, 2, 3, 4, 5], cuts=1))
ODD_SIZE = explain(Position.from_parents([1, 2], cuts=1))
BRANCHES = explain(Position.from_parents([1, 2, 2, 3, 5], cuts=2))


@pytest.mark.parametrize("nodes", [*range(1, 8), *heavy(8)])
def test_evidence_for_every_small_tree_passes_the_checker(nodes):
    for place, parents in enumerate(parent_arrays(nodes)):
        position = Position.from_parents(parents, cuts := max(0, nodes // 2 - 1 - place % 2))
        evidence = explain(position)
        assert evidence.winner == true_winner(parents, cuts)
        check_evidence(position, evidence)


def test_the_four_reasons():
    assert (PAIRED.reason, PAIRED.cuts) == ("paired", ((2, 3), (4, 5)))
    assert (TOO_FEW.reason, TOO_FEW.pairs) == ("too_few_cuts", ((1, 2), (3, 4), (5, 6)))
    assert ODD_SIZE.reason == "odd_size"
    assert (BRANCHES.node, BRANCHES.branches) == (2, ((1,), (3, 5, 6), (4,)))


@pytest.mark.parametrize("edges", literal.trees(5))
def test_the_checker_takes_just_the_lines_that_the_rules_force(edges):
    def is_forced(line):
        state = literal.state_of(position)
        for hers, his in zip(line[::2], line[1::2], strict=False):
            state = literal.paint(state, hers)
            near = {node for edge in state.edges if his in edge for node in edge} - {his}
            if hers not in near or near & state.unpainted:
                return False
            state = literal.paint(state, his)
        return literal.has_safe_node(literal.paint(state, line[-1]))

    position = Position.from_edges(edges, cuts=9)
    for line in (line for length in (1, 3, 5) for line in permutations(range(5), length)):
        with nullcontext() if is_forced(line) else pytest.raises(InvalidDataError):
            check_evidence(position, replace(explain(position), line=line))


def test_labels_are_kept():
    position = Position.from_networkx(nx.star_graph("hxyz"), cuts=1)
    assert explain(position).node == "h"


@pytest.mark.parametrize(
    "tampered",
    [
        replace(PAIRED, winner="Alice"),
        replace(PAIRED, pairs=(1, 2)),
        replace(PAIRED, pairs=None),
        replace(PAIRED, winner="Alice", reason="too_few_cuts"),
        replace(PAIRED, winner="Alice", reason="odd_size"),
        replace(PAIRED, winner="Alice", reason="odd_branches", node=3, branches=((4, 5, 6),)),
        replace(PAIRED, pairs=((1, 2), (3, 6), (4, 5))),
        replace(PAIRED, pairs=PAIRED.cuts, cuts=PAIRED.pairs),
        replace(PAIRED, pairs=PAIRED.pairs + PAIRED.cuts, cuts=()),
        replace(PAIRED, pairs=PAIRED.pairs[:2]),
        replace(TOO_FEW, winner="Bob", reason="paired"),
        replace(TOO_FEW, winner="Bob", reason="paired", cuts=TOO_FEW.cuts[:1]),
        replace(TOO_FEW, cuts=TOO_FEW.cuts * 2),
        replace(TOO_FEW, reason="luck"),
        replace(ODD_SIZE, winner="Bob"),
        replace(ODD_SIZE, winner="Carol"),
        replace(PAIRED, line=(2, 1, 3)),
        replace(ODD_SIZE, line=()),
        replace(ODD_SIZE, line=(2, 1)),
        replace(ODD_SIZE, line=(2,)),
        replace(ODD_SIZE, line=(1, 2, 3)),
        replace(ODD_SIZE, line=(2, 1, 1)),
        replace(ODD_SIZE, line=(2, 1, 9)),
        replace(ODD_SIZE, line=None),
        replace(BRANCHES, line=(2, 3, 1)),
        replace(BRANCHES, line=(2, 1, 6, 4, 5)),
        replace(BRANCHES, branches=BRANCHES.branches[:2]),
        replace(BRANCHES, branches=(*BRANCHES.branches, (1,))),
        replace(BRANCHES, branches=((1,), (3, 5, 5), (4,))),
        replace(BRANCHES, node=3),
        replace(BRANCHES, node=99),
        replace(BRANCHES, branches=((1,), (3,), (4,))),
        replace(PAIRED, position=PAIRED.position.paint(1)),
    ],
)
def test_tampered_evidence_is_rejected(tampered):
    with pytest.raises(InvalidDataError, match="the evidence fails"):
        check_evidence(tampered.position, tampered)


@pytest.mark.parametrize(
    "position",
    [
        PAIRED.position.paint(1).paint(6),
        PAIRED.position.cut(1, 2),
        Position.from_edges([(1, 2), (3, 4)], cuts=0),
        Position.from_edges([(1, 2)], cuts=0, turn="Bob"),
    ],
)
def test_only_openings_have_evidence(position):
    with pytest.raises(InvalidDataError, match="opening"):
        explain(position)


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        (PAIRED.position, "takes 2 cuts, and Bob has 2"),
        (TOO_FEW.position.paint(1), "takes 2 cuts, but Bob has only 1"),
        (PAIRED.position.paint(2), "takes 1 cut, and Bob has 2"),
        (BRANCHES.position, "cannot all be split"),
        (BRANCHES.position.paint(2), "cannot all be paired"),
        (Position.from_edges([(1, 2), (2, 3)], 0, white=[1]), "left a node white"),
        (PAIRED.position.paint(3).paint(6).paint(1).cut(2, 3), "turns every white node black"),
        (PAIRED.position.paint(1).paint(3), "node 1 has no unpainted neighbour"),
    ],
)
def test_hints_name_the_cause(position, cause):
    assert cause in hint(analyse(position))[0]
