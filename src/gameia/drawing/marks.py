"""What a picture shows on top of a position."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from gameia.engine.analysis import Analysis
from gameia.engine.evidence import Evidence
from gameia.game.forest import Forest
from gameia.game.move import Edge, Node
from gameia.game.position import numbered


@dataclass(frozen=True)
class Marks:
    """Nodes by their numbers, and edges by their children's."""

    pairs: frozenset[int] = frozenset()
    to_cut: frozenset[int] = frozenset()
    witness: int = 0
    branches: Mapping[int, int] = field(default_factory=dict)  # each node's odd branch, from 0
    line: Mapping[int, int] = field(default_factory=dict)  # each node's place in it, from 1
    rated: bool = False  # is every unpainted node marked as winning or losing?
    winning: frozenset[int] = frozenset()
    latest: int = 0  # the node painted last


def evidence_marks(evidence: Evidence) -> Marks:
    forest = numbered(evidence.position).forest
    return Marks(
        pairs=_children(evidence.pairs, forest),
        to_cut=_children(evidence.cuts, forest),
        witness=forest.number(evidence.node) if evidence.branches else 0,
        line=_places(evidence.line, forest),
        branches={
            forest.number(n): at for at, nodes in enumerate(evidence.branches) for n in nodes
        },
    )


def analysis_marks(analysis: Analysis) -> Marks:
    """Every move rated, and the cuts that go with a winning Bob's best one."""
    forest, move = numbered(analysis.position).forest, analysis.best_move
    return Marks(
        to_cut=_children(move.cuts if move and analysis.winning_nodes else (), forest),
        rated=True,
        winning=frozenset(map(forest.number, analysis.winning_nodes)),
    )


def _children(edges: Iterable[Edge], forest: Forest) -> frozenset[int]:
    return frozenset(map(forest.child_of, edges))


def _places(line: Iterable[Node], forest: Forest) -> dict[int, int]:
    return {forest.number(node): place for place, node in enumerate(line, 1)}
