"""A game between people and the engine. The page and the terminal both play through this."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from gameia.engine.analysis import analyse
from gameia.game.errors import IllegalMoveError
from gameia.game.game import Game
from gameia.game.move import Cut, Step
from gameia.game.player import Player
from gameia.game.position import Position
from gameia.words.play import describe_step

SIDES = {"alice": {Player.ALICE}, "bob": {Player.BOB}, "both": set(Player)}  # whom people play

RULES = (
    "Alice and Bob take turns, Alice first. Alice paints an unpainted node white.",
    "Bob paints an unpainted node black, and all its neighbours turn black too, even white ones.",
    "Bob may spend his cuts at any moment. Each removes an edge, and takes no turn.",
    "When every node is painted, Alice wins if one is still white. Otherwise Bob wins.",
)


def winning_side(position: Position) -> str:
    return analyse(position).winner.lower()


class Review(NamedTuple):
    text: str
    retry: int | None  # how many steps came before the mistake


@dataclass(frozen=True)
class Table:
    game: Game
    side: str

    @cached_property
    def positions(self) -> list[Position]:
        return list(self.game.positions())

    @cached_property
    def stops(self) -> list[int]:
        """The numbers of steps after which a person is to move, or the game is over."""
        return [at for at, position in enumerate(self.positions) if self._waits(position)]

    @property
    def may_cut(self) -> bool:
        position = self.game.position
        return Player.BOB in SIDES[self.side] and position.cuts > 0 and not position.outcome

    def answered(self) -> Table:
        """With the engine's move made, if it is the engine's turn."""
        if self._waits(self.game.position):
            return self
        move = analyse(self.game.position).best_move
        assert move
        return Table(self.game.play(move), self.side)

    def play(self, step: Step) -> Table:
        """A person's step, and the engine's answer."""
        if isinstance(step, Cut) and Player.BOB not in SIDES[self.side]:
            raise IllegalMoveError("you play Alice, and only Bob cuts")
        return Table(self.game.play(step), self.side).answered()

    def back_to(self, steps: int) -> Table:
        if steps == len(self.game.steps):
            return self
        return Table(Game(self.game.start, self.game.steps[:steps]), self.side)

    def sentences(self) -> list[str]:
        """One for each step."""
        return list(map(describe_step, self.positions, self.game.steps))

    def review(self) -> Review:
        """Find the last step by which a person threw the win away."""
        winners = [analyse(position).winner for position in self.positions]
        for at in reversed(range(len(self.game.steps))):
            if winners[at] is not winners[at + 1] and winners[at] in SIDES[self.side]:
                before, step = self.positions[at], self.game.steps[at]
                return Review(
                    f"Move {at + 1} threw the win away: {describe_step(before, step)}", at
                )
        if winners[-1] in SIDES[self.side]:
            return Review(f"{winners[-1]} never let the win slip.", None)
        return Review(f"No move was to blame: {winners[-1]} could win from the start.", None)

    def _waits(self, position: Position) -> bool:
        return position.turn in SIDES[self.side] or position.outcome is not None
