"""An independent check of evidence. It reads a position as any caller does, and counts."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING

from gameia.game.checks import require
from gameia.game.errors import InvalidDataError
from gameia.game.move import Edge, Node
from gameia.game.position import Position

if TYPE_CHECKING:
    from gameia.engine.evidence import Evidence


def check_evidence(position: Position, evidence: "Evidence") -> None:
    """Raise `InvalidDataError` unless the evidence, by the theorem, shows who wins `position`."""
    require(position, Position)
    try:
        _check(position, evidence)
    except (AttributeError, TypeError, ValueError) as error:
        if isinstance(error, InvalidDataError):
            raise
        raise InvalidDataError(f"the evidence fails: it is malformed ({error})") from None


def _check(position: Position, evidence: "Evidence") -> None:
    size, parent_of = len(position.nodes), {child: parent for parent, child in position.edges}
    untouched = not (position.white or position.black) and position.turn == "Alice"
    _insist(untouched and len(parent_of) == size - 1, "the position is not an opening")
    _insist((evidence.winner == "Bob") == (evidence.reason == "paired"), "the other side wins")
    _insist(evidence.winner in ("Alice", "Bob"), "the winner is no player")

    if evidence.reason in ("paired", "too_few_cuts"):
        _check_pairs(parent_of, evidence.pairs, evidence.cuts)
        enough = position.cuts >= len(evidence.cuts)
        _insist(enough == (evidence.reason == "paired"), "Bob's cuts say otherwise")
        _insist(not evidence.line, "a tree with a perfect matching has no forced line")
        return
    if evidence.reason == "odd_size":
        _insist(size % 2 == 1, "the tree's size is even")
    else:
        _insist(evidence.reason == "odd_branches", "the reason is unknown")
        _check_branches(position, evidence.node, evidence.branches)
    _replay(position, evidence.line)


def _check_pairs(parent_of: dict[Node, Node], pairs: Sequence[Edge], cuts: Sequence[Edge]) -> None:
    unlisted = parent_of.copy()
    for u, v in chain(pairs, cuts):
        child, parent = (v, u) if v in unlisted and unlisted[v] == u else (u, v)
        is_edge = child in unlisted and unlisted.pop(child) == parent
        _insist(is_edge, "the pairs and cuts are not the tree's edges")
    _insist(not unlisted, "the pairs and cuts are not the tree's edges")
    paired = set(chain.from_iterable(pairs))
    exactly_once = len(paired) == 2 * len(pairs) == len(parent_of) + 1
    _insist(exactly_once, "some node is not in exactly one pair")


def _check_branches(position: Position, node: Node, branches: Sequence[Sequence[Node]]) -> None:
    _insist(node in position.nodes, "the node is not in the tree")
    top_of = {position.nodes[0]: position.nodes[0]}  # of what is left when the node is removed
    for parent, child in position.edges:
        top_of[child] = child if parent == node else top_of[parent]
    del top_of[node]
    odd = {top: size for top, size in Counter(top_of.values()).items() if size % 2}
    _insist(len(odd) >= 3, "the node has fewer than three odd branches")
    for branch in branches:
        tops = {top_of.pop(member, _check_branches) for member in branch}  # a stranger has no top
        is_whole = len(tops) == 1 and odd.pop(tops.pop(), None) == len(branch)
        _insist(is_whole, "those are not the node's odd branches")
    _insist(not odd, "those are not the node's odd branches")


def _replay(position: Position, line: Sequence[Node]) -> None:
    """Each node of Bob's must be forced, and Alice's last must be safe.

    His node is forced if her move has just left it with no unpainted neighbour: she would make it
    safe. Painting it then blackens no unpainted node, so the line alone says what is painted when.
    """
    turn_of = {node: turn for turn, node in enumerate(line)}
    _insist(len(line) % 2 == 1, "the line does not end with a move of Alice's")
    _insist(len(turn_of.keys() & position.nodes) == len(line), "the line repeats or invents a node")
    last, answered = len(line) - 1, 0
    for u, v in position.edges:
        for node, neighbour in (u, v), (v, u):
            turn = turn_of.get(node)
            if turn is not None and (turn % 2 or turn == last):
                before = turn_of.get(neighbour, last)
                _insist(before < turn, "the line has a node that is not forced, or is not safe")
                answered += turn % 2 and before == turn - 1
    _insist(answered == last // 2, "the line has a move of Alice's that threatens nothing")


def _insist(condition: bool, complaint: str) -> None:
    if not condition:
        raise InvalidDataError(f"the evidence fails: {complaint}")
