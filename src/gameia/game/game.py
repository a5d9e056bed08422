"""A game: where it started, and every step since."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, reduce
from itertools import accumulate

from gameia.game.move import Step
from gameia.game.position import Position


@dataclass(frozen=True)
class Game:
    """A start and the steps made from it. An illegal step raises `IllegalMoveError`."""

    start: Position
    steps: tuple[Step, ...] = ()

    def __post_init__(self) -> None:
        object.__setattr__(self, "steps", tuple(self.steps))
        _ = self.position

    @cached_property
    def position(self) -> Position:
        """The position after the last step."""
        return reduce(Position.play, self.steps, self.start)

    def positions(self) -> Iterator[Position]:
        """The start, then the position after each step."""
        return accumulate(self.steps, Position.play, initial=self.start)

    def play(self, step: Step) -> Game:
        """This game, one step longer."""
        longer = object.__new__(Game)  # the earlier steps need no second replay
        vars(longer).update(
            start=self.start, steps=(*self.steps, step), position=self.position.play(step)
        )
        return longer
