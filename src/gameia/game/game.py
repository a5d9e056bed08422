"""A game: where it started, and every step since."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import accumulate

from gameia.game.checks import require
from gameia.game.move import Move, Step
from gameia.game.position import Position, Sealed, numbered
from gameia.game.rules import Referee


class Game(Sealed):
    """A start and the steps made from it. An illegal step raises `IllegalMoveError`."""

    start: Position
    steps: tuple[Step, ...]
    position: Position  # after the last step

    def __init__(self, start: Position, steps: Iterable[Step] = ()) -> None:
        referee, made = Referee(numbered(start)), []
        require(steps, Iterable)
        for step in steps:
            referee.play(step)
            made.append(_frozen(step))
        position = Position(referee.state()) if made else start
        vars(self).update(start=start, steps=tuple(made), position=position)

    def positions(self) -> Iterator[Position]:
        """The start, then the position after each step."""
        return accumulate(self.steps, Position.play, initial=self.start)

    def play(self, step: Step) -> Game:
        """This game, one step longer."""
        longer, position = object.__new__(Game), self.position.play(step)
        vars(longer).update(start=self.start, steps=(*self.steps, _frozen(step)), position=position)
        return longer

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Game):
            return NotImplemented
        return (self.start, self.steps) == (other.start, other.steps)

    def __hash__(self) -> int:
        return hash((self.start, self.steps))

    def __reduce__(self) -> tuple[object, ...]:
        return Game, (self.start, self.steps)

    def __repr__(self) -> str:
        return f"Game(start={self.start!r}, steps={self.steps!r})"


def _frozen(step: Step) -> Step:
    """A legal step, with tuples where the caller may have used lists."""
    if isinstance(step, Move) and step.cuts != ():
        return Move(step.node, tuple((u, v) for u, v in step.cuts))
    return step
