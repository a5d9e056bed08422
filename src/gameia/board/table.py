"""A game between people and the engine. The page and the terminal both play through this."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

from gameia.engine.analysis import analyse
from gameia.game.errors import IllegalMoveError
from gameia.game.game import Game
from gameia.game.message import Message
from gameia.game.move import Cut, Step
from gameia.game.player import Player
from gameia.game.position import Position

SIDES = {"alice": {Player.ALICE}, "bob": {Player.BOB}, "both": set(Player)}  # whom people play


def winning_side(position: Position) -> str:
    return analyse(position).winner.lower()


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
            raise IllegalMoveError(Message("you play Alice, and only Bob cuts"))
        return Table(self.game.play(step), self.side).answered()

    def back_to(self, steps: int) -> Table:
        if steps == len(self.game.steps):
            return self
        return Table(Game(self.game.start, self.game.steps[:steps]), self.side)

    def mistake(self) -> int | None:
        """How many steps came before the last one by which a person threw the win away."""
        winners = [analyse(position).winner for position in self.positions]
        for at in reversed(range(len(self.game.steps))):
            if winners[at] is not winners[at + 1] and winners[at] in SIDES[self.side]:
                return at
        return None

    def _waits(self, position: Position) -> bool:
        return position.turn in SIDES[self.side] or position.outcome is not None
