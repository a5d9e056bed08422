"""The requests that start a game: a puzzle, a case of FILE, a random or pasted tree, a link."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NotRequired, TypedDict
from urllib.parse import unquote

from gameia.board.fields import among, within
from gameia.board.puzzles import PUZZLES
from gameia.board.table import SIDES, winning_side
from gameia.cases.generator import MATCHINGS, MIXED, Recipe
from gameia.cases.shapes import SHAPES
from gameia.cases.trees import cuts_needed
from gameia.drawing.picture import MOST_NODES, check_size
from gameia.engine.winner import winner
from gameia.format.case import Case
from gameia.format.limits import SOLVER
from gameia.format.reader import Reader
from gameia.game.errors import InvalidDataError
from gameia.game.game import Game
from gameia.game.notation import from_text, to_text
from gameia.game.player import Player
from gameia.game.position import Position, numbered
from gameia.words.language import _

LONGEST_GAME = 100_000  # characters: several times the longest game that can be drawn


class Opening(TypedDict):
    line: str  # the game, in its text form
    side: str  # the one that a link names, or else the one that can win
    case: NotRequired[int]  # of FILE


@dataclass(frozen=True)
class Offer:
    """From the command line: the cases of FILE, the case or puzzle to start with, and choices."""

    cases: Sequence[Case] = ()
    start: int = 1
    side: str | None = None
    language: str | None = None  # of the page, in place of the browser's

    def first(self) -> Opening:
        return self.from_file(str(self.start)) if self.cases else from_puzzle(self.start)

    def from_file(self, case: str) -> Opening:
        number = within(range(1, len(self.cases) + 1), _("the case"), case)
        return {**_opening(self.cases[number - 1]), "case": number}


def from_puzzle(number: int) -> Opening:
    return _opening(PUZZLES[within(range(1, len(PUZZLES) + 1), "number", number) - 1].case)


def from_paste(text: str, case: str) -> Opening:
    reader = Reader([text.encode(errors="replace")], _("the pasted text"))
    return _opening(reader.cases(within(SOLVER.cases[1:], _("the case"), case))[0])


def from_shape(
    shape: str, nodes: str, matching: str = "", cuts: str = "", seed: int = 0
) -> Opening:
    """Unless it is given, K is the threshold, or one short of it, or one to spare."""
    size, rng = within(range(1, MOST_NODES + 1), "N", nodes), Random(seed)
    near = min(max(0, cuts_needed(size) + rng.choice([-1, 0, 0, 1])), size - 1)
    recipe = Recipe(
        among([MIXED, *SHAPES], "shape", shape),
        among(MATCHINGS, "matching", matching) if matching else None,
        size,
    )
    parents = list(SHAPES[shape](size, rng)) if shape != MIXED and matching == "perfect" else []
    if winner(parents, size) is not Player.BOB:  # the shape as it is has no perfect matching
        parents = list(next(recipe.cases(seed))[2])
    return _opening(Case(parents, within(SOLVER.cuts, "K", cuts) if cuts.strip() else near))


def from_link(address: str) -> Opening:
    """A link as chat programs pass it on: escaped, or with the sentence's punctuation after it."""
    if "#" not in address:
        address = address.replace("%23", "#", 1)
    query, _mark, line = address.partition("#")
    line = re.sub(r"&(amp;)+", "&", line if "=" in line else unquote(line))
    line = re.sub(r"(?<=&v=\d)(%[0-9A-Fa-f]{2}|[^\w&%]){1,20}$", "", line)
    game = read_game(line)
    named = re.search(r"[?&]as=([^&]+)", query)
    side = (
        among(SIDES, "as", unquote(named[1]).strip().lower()) if named else winning_side(game.start)
    )
    return Opening(line=to_text(game), side=side)


def read_game(line: str) -> Game:
    if len(line) > LONGEST_GAME:
        raise InvalidDataError(
            _("the game is too large: the board holds {most:,} nodes", most=MOST_NODES)
        )
    check_size(len(numbered((game := from_text(line)).start).forest))
    return game


def _opening(case: Case) -> Opening:
    check_size(case.nodes)
    position = Position.from_parents(*case)
    return Opening(line=to_text(position), side=winning_side(position))
