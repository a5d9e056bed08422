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


def cause_of(analysis: Analysis) -> tuple[Cause, int]:
    """The cause, with the safe node's number, or the cuts that its pairs need, or else 0."""
    state, facts = numbered(analysis.position), facts_of(analysis)
    for node in state.coloured(WHITE):
        if not facts.degree[node]:
            return Cause.SAFE_NODE, node
    if state.turn is Player.ALICE:
        if facts.whites:
            return Cause.WHITE_LEFT, 0
        if facts.unmatched:
            return Cause.NO_MATCHING, 0
        return Cause.PAIRS, facts.edges - facts.size // 2
    answers = [n for n in state.coloured(UNPAINTED) if facts.whites_near[n] == facts.whites]
    if costs := [facts.cost[node] for node in answers if not facts.flaws[node]]:
        return Cause.A_MOVE_LEAVES_PAIRS, min(costs)
    return Cause.NO_MOVE_LEAVES_PAIRS if answers else Cause.WHITE_OUT_OF_REACH, 0
