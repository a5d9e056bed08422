"""The rules: which steps are allowed, and what each one changes."""

from collections.abc import Collection

from gameia.game.checks import require
from gameia.game.errors import IllegalMoveError, InvalidDataError
from gameia.game.forest import thawed
from gameia.game.message import Message
from gameia.game.move import Cut, Edge, Move, Node, Step
from gameia.game.player import Player
from gameia.game.state import BLACK, UNPAINTED, WHITE, State


class Referee:
    """Makes steps on its own copy of a state. After an illegal one it is of no more use."""

    def __init__(self, state: State) -> None:
        self._forest, self._links, colours, self._cuts, self._turn = state
        self._colours = bytearray(colours)
        self._first_unpainted = 0  # as last seen

    def state(self) -> State:
        self._links = self._links.toreadonly()  # now shared, so the next cut copies them
        return State(self._forest, self._links, bytes(self._colours), self._cuts, self._turn)

    def play(self, step: Step) -> None:
        """Make a `Move`, its cuts first, or a `Cut`."""
        if isinstance(step, Cut):
            self._cut(step)
            return
        if not isinstance(step, Move):
            raise InvalidDataError(f"found {step!r}; expected a Move or a Cut")
        require(step.cuts, Collection)
        for edge in step.cuts:
            if self._turn is Player.ALICE:
                raise IllegalMoveError(Message("it is Alice's move, and only Bob cuts"))
            self._cut(edge)
        self._paint(step.node)

    def _paint(self, node: Node) -> None:
        number, colours = self._in_play(node), self._colours
        if colours[number] == WHITE:
            raise IllegalMoveError(Message("node {node!r} is already white", node=node))
        if colours[number] == BLACK:
            raise IllegalMoveError(Message("node {node!r} is already black", node=node))
        if self._turn is Player.ALICE:
            colours[number] = WHITE
        else:
            for blackened in number, *self._forest.neighbours(number, self._links):
                colours[blackened] = BLACK
        self._turn = self._turn.opponent

    def _cut(self, edge: Edge) -> None:
        if not isinstance(edge, tuple | list) or len(edge) != 2:
            raise InvalidDataError(f"found the cut {edge!r}; expected a pair of nodes")
        parent, child = sorted(map(self._in_play, edge))
        if self._forest.parents[child] != parent:
            raise IllegalMoveError(Message("there is no edge {edge}", edge=tuple(edge)))
        if not self._links[child]:
            raise IllegalMoveError(Message("the edge {edge} is already cut", edge=tuple(edge)))
        if not self._cuts:
            raise IllegalMoveError(Message("Bob has no cut left"))
        if self._links.readonly:
            self._links = memoryview(thawed(self._links))
        self._links[child] = 0
        self._cuts -= 1

    def _in_play(self, node: Node) -> int:
        self._first_unpainted = self._colours.find(UNPAINTED, self._first_unpainted)
        if self._first_unpainted < 0:
            raise IllegalMoveError(Message("the game is over"))
        if number := self._forest.number(node):
            return number
        raise IllegalMoveError(Message("there is no node {node!r}", node=node))
