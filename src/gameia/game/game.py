"""A game: where it started, and every step since."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate

from gameia.game.checks import require
from gameia.game.move import Move, Step
from gameia.game.position import Position, numbered
from gameia.game.rules import Referee
from gameia.game.sealed import Sealed


class Game(Sealed):
    """A start and the steps made from it. An illegal step raises `IllegalMoveError`.

    A step copies nothing. The longer game takes over the shorter one's referee, and adds to the
    same list of steps, of which each game sees only its own length. Only a game that is played on
    a second time, in another way, has to copy.
    """

    start: Position
    _shared: list[Step]
    _length: int
    _idle: list[Referee]  # the referee, until it is taken over; popping it is safe between threads

    def __init__(self, start: Position, steps: Iterable[Step] = ()) -> None:
        referee, made = Referee(numbered(start)), []
        require(steps, Iterable)
        for step in steps:
            referee.play(step)
            made.append(_frozen(step))
        vars(self).update(start=start, _shared=made, _length=len(made), _idle=[referee])

    @cached_property
    def steps(self) -> tuple[Step, ...]:
        return tuple(self._shared[: self._length])

    @cached_property
    def position(self) -> Position:
        """After the last step."""
        if not self._length:
            return self.start
        if (referee := self._take_referee()) is None:
            return Game(self.start, self.steps).position
        position = Position(referee.state())
        self._idle.append(referee)
        return position

    def positions(self) -> Iterator[Position]:
        """The start, then the position after each step."""
        return accumulate(self.steps, Position.play, initial=self.start)

    def play(self, step: Step) -> Game:
        """This game, one step longer."""
        if (referee := self._take_referee()) is None:
            referee, steps = Referee(numbered(self.position)), list(self.steps)
            referee.play(step)
        else:
            steps = self._shared
            try:
                referee.play(step)
            except ValueError:  # a step that is refused changes nothing
                self._idle.append(referee)
                raise
        steps.append(_frozen(step))
        longer = object.__new__(Game)
        vars(longer).update(start=self.start, _shared=steps, _length=len(steps), _idle=[referee])
        return longer

    def _take_referee(self) -> Referee | None:
        try:
            return self._idle.pop()
        except IndexError:
            return None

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
