"""Who wins a position, by which nodes, and which move to choose."""

from collections.abc import Iterator
from functools import cached_property
from itertools import compress

from gameia.engine.branches import Branches
from gameia.game.game import Game
from gameia.game.move import Edge, Move, Node
from gameia.game.player import Player
from gameia.game.position import Position, numbered
from gameia.game.sealed import Sealed
from gameia.game.state import UNPAINTED, State


class Analysis(Sealed):
    """A position under perfect play: its `winner`, `winning_nodes` and `best_move`."""

    position: Position
    winner: Player
    _state: State
    _facts: Branches
    _wins: bytearray

    def __init__(self, position: Position) -> None:
        state = numbered(position)
        mover = state.turn
        facts = Branches(state.links, state.colours, state.cuts)
        wins = facts.wins_for_alice if mover is Player.ALICE else facts.wins_for_bob
        winner = position.outcome or (mover if 1 in wins else mover.opponent)
        vars(self).update(position=position, winner=winner, _state=state, _facts=facts, _wins=wins)

    @cached_property
    def winning_nodes(self) -> frozenset[Node]:
        """Every node whose painting wins for the side to move; for Bob, with the right cuts."""
        return frozenset(compress(self._state.forest.labels, self._wins[1:]))

    @cached_property
    def best_move(self) -> Move | None:
        """A winning move if there is one, or else a stubborn one. None once the game is over."""
        if self.position.outcome:
            return None
        label = self._state.forest.label
        if self.position.turn is Player.ALICE:
            return Move(label(max(self._candidates(), key=self._merit_for_alice)))
        node = max(self._candidates(), key=self._merit_for_bob)
        cuts = () if self._facts.flaws[node] else self._forced_cuts(node)
        return Move(label(node), cuts if len(cuts) <= self.position.cuts else ())

    def _candidates(self) -> Iterator[int]:
        numbers = range(len(self._wins))
        if self.winner is self.position.turn:
            return compress(numbers, self._wins)
        return compress(numbers, map(UNPAINTED.__eq__, self._state.colours))

    def _merit_for_alice(self, node: int) -> tuple[int, ...]:
        facts = self._facts
        if self.winner is Player.ALICE:  # make a white node safe, or else threaten to
            return facts.secures[node], facts.leaves_near[node]
        # F is all pairs, and the one right answer is the partner. Make it hard to find: each other
        # neighbour of hers is a wrong answer, and each of the partner's a cut that Bob may forget.
        forced = facts.degree[facts.answer[node]]
        return facts.degree[node] + forced, forced

    def _merit_for_bob(self, node: int) -> tuple[int, ...]:
        return self._facts.whites_near[node], -self._facts.flaws[node], -self._facts.cost[node]

    def _forced_cuts(self, node: int) -> tuple[Edge, ...]:
        """The edges to the even branches, whose first nodes must not turn black."""
        state = self._state
        firsts = (n for n in state.joined_to(node) if state.colours[n] == UNPAINTED)
        even = (first for first in firsts if not self._facts.is_odd(node, first))
        return tuple(state.forest.edge(max(node, first)) for first in even)

    def __repr__(self) -> str:
        return f"<Analysis: {self.winner} wins, best_move={self.best_move}>"

    def _repr_svg_(self) -> str | None:
        from gameia.drawing.svg import notebook_picture

        return notebook_picture(self)


def analyse(position: Position) -> Analysis:
    """Solve any position, for either side, in O(N) time and without search.

    With Alice to move, Bob wins exactly when no node is white and he has the cuts to split the
    unpainted nodes into pairs. With Bob to move, he must reach such a position at once.

    >>> analyse(Position.from_parents([1, 2, 3], cuts=1).paint(1))
    <Analysis: Bob wins, best_move=Move(node=2, cuts=((2, 3),))>
    """
    return Analysis(position)


def facts_of(analysis: Analysis) -> Branches:
    """The numbered facts behind an analysis, for the rest of the engine."""
    return analysis._facts


def perfect_game(start: Position) -> Game:
    """The game in which both sides always make their best move."""
    game = Game(start)
    while move := analyse(game.position).best_move:
        game = game.play(move)
    return game
