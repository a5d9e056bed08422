"""Which case of the theorem decides an unfinished position."""

from enum import Enum, auto

from gameia.engine.analysis import Analysis, facts_of
from gameia.game.player import Player
from gameia.game.position import numbered
from gameia.game.state import UNPAINTED, WHITE


class Cause(Enum):
    SAFE_NODE = auto()
    # With Alice to move:
    WHITE_LEFT = auto()
    NO_MATCHING = auto()
    PAIRS = auto()
    # With Bob to move:
    WHITE_OUT_OF_REACH = auto()
    NO_MOVE_LEAVES_PAIRS = auto()
    A_MOVE_LEAVES_PAIRS = auto()


def pairs_of(analysis: Analysis) -> tuple[list[int], list[int]]:
    """With Alice to move and F matched: the children of its pairs, and of its other edges."""
    facts = facts_of(analysis)
    edges = [node for node, parent in enumerate(facts.up) if parent]
    return [n for n in edges if facts.odd_below[n]], [n for n in edges if not facts.odd_below[n]]


def cause_of(analysis: Analysis) -> tuple[Cause, int]:
    """The cause, with the safe node's number, or the cuts that its pairs need, or else 0."""
    state, facts, needed = numbered(analysis.position), facts_of(analysis), analysis.cuts_needed
    for node in state.coloured(WHITE):
        if not facts.degree[node]:
            return Cause.SAFE_NODE, node
    if state.turn is Player.ALICE:
        if needed is not None:
            return Cause.PAIRS, needed
        return Cause.NO_MATCHING if facts.unmatched else Cause.WHITE_LEFT, 0
    if needed is not None:
        return Cause.A_MOVE_LEAVES_PAIRS, needed
    in_reach = any(facts.whites_near[node] == facts.whites for node in state.coloured(UNPAINTED))
    return Cause.NO_MOVE_LEAVES_PAIRS if in_reach else Cause.WHITE_OUT_OF_REACH, 0
