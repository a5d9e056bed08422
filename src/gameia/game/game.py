"""A game: where it started, and every step since."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import reduce
from itertools import accumulate

from gameia.game.checks import require
from gameia.game.move import Move, Step
from gameia.game.position import Position


@dataclass(frozen=True)
class Game:
    """A start and the steps made from it. An illegal step raises `IllegalMoveError`."""

    start: Position
    steps: tuple[Step, ...] = ()
    position: Position = field(init=False, repr=False, compare=False)  # after the last step

    def __post_init__(self) -> None:
        require(self.start, Position)
        require(self.steps, Iterable)
        steps = tuple(self.steps)
        position = reduce(Position.play, steps, self.start)
        vars(self).update(steps=tuple(map(_frozen, steps)), position=position)

    def positions(self) -> Iterator[Position]:
        """The start, then the position after each step."""
        return accumulate(self.steps, Position.play, initial=self.start)

    def play(self, step: Step) -> Game:
        """This game, one step longer."""
        position = self.position.play(step)
        longer = object.__new__(Game)  # the earlier steps need no second replay
        vars(longer).update(start=self.start, steps=(*self.steps, _frozen(step)), position=position)
        return longer


def _frozen(step: Step) -> Step:
    """A legal step, with tuples where the caller may have used lists."""
    return Move(step.node, tuple((u, v) for u, v in step.cuts)) if isinstance(step, Move) else step
