from dataclasses import replace

import networkx as nx
import pytest

from gameia import InvalidDataError, Position, analyse, check_evidence, explain
from gameia.words.analysis import hint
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
        (TOO_FEW.position.paint(1), "takes 2 cuts, and Bob has 1"),
        (PAIRED.position.paint(2), "takes 1 cut, and Bob has 2"),
        (BRANCHES.position, "cannot all be split"),
        (BRANCHES.position.paint(2), "cannot all be paired"),
        (PAIRED.position.paint(1).paint(6), "left a node white"),
        (PAIRED.position.paint(3).paint(6).paint(1).cut(2, 3), "turns every white node black"),
        (PAIRED.position.paint(1).paint(3), "node 1 has no unpainted neighbour"),
    ],
)
def test_hints_name_the_cause(position, cause):
    assert cause in hint(analyse(position))
