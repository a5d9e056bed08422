"""An independent check of evidence. It uses NetworkX, and neither the kernel nor the analysis."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING

import networkx as nx

from gameia.game.checks import require
from gameia.game.errors import InvalidDataError
from gameia.game.move import Node
from gameia.game.position import Position

if TYPE_CHECKING:
    from gameia.engine.evidence import Evidence


def check_evidence(position: Position, evidence: "Evidence") -> None:
    """Raise `InvalidDataError` unless the evidence, by the theorem, shows who wins `position`."""
    require(position, Position)
    try:
        _check(position, evidence)
    except (AttributeError, TypeError) as error:
        raise InvalidDataError(f"the evidence fails: it is malformed ({error})") from None


def _check(position: Position, evidence: "Evidence") -> None:
    tree = position.to_networkx()
    opening = nx.is_tree(tree) and len(position.unpainted) == len(tree) and position.turn == "Alice"
    _insist(opening, "the position is not an opening")
    _insist((evidence.winner == "Bob") == (evidence.reason == "paired"), "the other side wins")
    _insist(evidence.winner in ("Alice", "Bob"), "the winner is no player")

    if evidence.reason == "odd_size":
        _insist(len(tree) % 2 == 1, "the tree's size is even")
    elif evidence.reason == "odd_branches":
        _insist(evidence.node in tree, "the node is not in the tree")
        tree.remove_node(evidence.node)
        odd = [branch for branch in nx.connected_components(tree) if len(branch) % 2]
        _insist(len(odd) >= 3, "the node has fewer than three odd branches")
        _insist(_same_sets(evidence.branches, odd), "those are not the node's odd branches")
    else:
        _insist(evidence.reason in ("paired", "too_few_cuts"), "the reason is unknown")
        listed = [*evidence.pairs, *evidence.cuts]
        _insist(_same_sets(listed, tree.edges), "the pairs and cuts are not the tree's edges")
        paired = [node for pair in evidence.pairs for node in pair]
        _insist(_same_sets([paired], [tree]), "some node is not in exactly one pair")
        enough = position.cuts >= len(evidence.cuts)
        _insist(enough == (evidence.reason == "paired"), "Bob's cuts say otherwise")


def _same_sets(claimed: Iterable[Collection[Node]], true: Iterable[Collection[Node]]) -> bool:
    """Are these the same sets of nodes, in any order, with nothing repeated?"""
    first, second = (Counter((frozenset(s), len(s)) for s in sets) for sets in (claimed, true))
    return first == second


def _insist(condition: bool, complaint: str) -> None:
    if not condition:
        raise InvalidDataError(f"the evidence fails: {complaint}")
