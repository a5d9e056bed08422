"""Who wins a position, by which steps, and which move to choose."""

from functools import cached_property
from itertools import compress

from gameia.engine.branches import Branches
from gameia.engine.choice import Chooser
from gameia.engine.cuts import cuts_needed, winning_cuts
from gameia.engine.line import forced_line
from gameia.game.game import Game
from gameia.game.move import Edge, Move, Node
from gameia.game.player import Player
from gameia.game.position import Position, Sealed, numbered
from gameia.game.rules import paintable
from gameia.game.state import UNPAINTED, State


class Analysis(Sealed):
    """A position under perfect play. All but the `winner` is worked out when it is asked for."""

    position: Position
    winner: Player
    _state: State
    _facts: Branches
    _wins: bytearray

    def __init__(self, position: Position) -> None:
        state = numbered(position)
        facts, mover = Branches(state.links, state.colours, state.cuts), state.turn
        wins = facts.wins_for_alice if mover is Player.ALICE else facts.wins_for_bob
        winner = state.outcome or (mover if 1 in wins else mover.opponent)
        vars(self).update(position=position, winner=winner, _state=state, _facts=facts, _wins=wins)

    @cached_property
    def winning_nodes(self) -> frozenset[Node]:
        """Every node whose painting wins for the side to move; for Bob, with the right cuts."""
        return frozenset(compress(self._state.forest.labels, self._wins[1:]))

    def move_for(self, node: Node) -> Move | None:
        """The move that wins by this node, with the cuts that it forces. None if it loses."""
        number = paintable(node, self._state.forest, self._state.colours)
        if not self._wins[number]:
            return None
        return self._move(number, self._even_branches(number) if self.winner is Player.BOB else [])

    @cached_property
    def winning_cuts(self) -> frozenset[Edge]:
        """The edges, as in `position.edges`, after whose cut Bob still wins."""
        state = self._state
        if self.winner is Player.ALICE or not state.cuts or state.outcome:
            return frozenset()
        return frozenset(state.forest.edges(winning_cuts(self._facts, state)))

    @cached_property
    def cuts_needed(self) -> int | None:
        """The fewest cuts that Bob must hold to win. None if no number will do."""
        return cuts_needed(self._facts, self._state)

    @cached_property
    def forced_line(self) -> tuple[Node, ...] | None:
        """Alice's shortest run of threats, with Bob's answers, that ends in a safe node.

        None unless she is to move and the unpainted nodes have no perfect matching.
        """
        state = self._state
        if state.turn is Player.BOB or not self._facts.unmatched:
            return None
        return state.forest.labels_of(forced_line(self._facts.up, state.colours))

    @cached_property
    def best_move(self) -> Move | None:
        """A winning move if there is one, or else a stubborn one. None once the game is over."""
        state, facts = self._state, self._facts
        if not facts.size:
            return None
        chooser = Chooser(facts, state)
        if state.turn is Player.ALICE:
            return self._move(chooser.for_alice(), [])
        if self.winner is Player.BOB:
            return self._move(node := chooser.for_a_winning_bob(), self._even_branches(node))
        node, spared = chooser.for_a_losing_bob()
        leaves_pairs = not facts.flaws[node] and facts.whites_near[node] == facts.whites
        if leaves_pairs and len(even := self._even_branches(node)) <= state.cuts:
            spared = even  # he is only short of cuts, so he plays on for as long as they last
        return self._move(node, spared)

    def _even_branches(self, node: int) -> list[int]:
        """Their first nodes, which must not turn black."""
        state = self._state
        firsts = (first for first in state.joined_to(node) if state.colours[first] == UNPAINTED)
        return [first for first in firsts if not self._facts.is_odd(node, first)]

    def _move(self, node: int, spared: list[int]) -> Move:
        forest = self._state.forest
        return Move(forest.label(node), tuple([forest.edge(max(node, other)) for other in spared]))

    def __reduce__(self) -> tuple[object, ...]:
        return Analysis, (self.position,)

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
