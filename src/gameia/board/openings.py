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
from gameia.cases.shaped import matched, nearly_matched
from gameia.cases.shapes import SHAPES
from gameia.cases.trees import threshold
from gameia.drawing.picture import MOST_NODES, check_size
from gameia.format.case import Case
from gameia.format.limits import SOLVER
from gameia.format.reader import Reader
from gameia.game.game import Game
from gameia.game.notation import from_text, to_text
from gameia.game.position import Position, numbered
from gameia.messages import InvalidDataError
from gameia.words.language import _

LONGEST_GAME = 100_000  # characters: several times the longest game that can be drawn


class Opening(TypedDict):
    line: str  # the game, in its text form
    side: str
    reply: NotRequired[bool]  # may the engine start? A link shows exactly its game.
    case: NotRequired[int]  # its number in a file,
    cases: NotRequired[int]  # and how many that has


@dataclass(frozen=True)
class Offer:
    """From the command line: the cases of FILE, the case or puzzle to start with, and choices."""

    cases: Sequence[Case] = ()
    start: int = 1
    side: str | None = None
    language: str | None = None  # of the page, in place of the browser's

    def first(self) -> Opening:
        if self.cases:
            return self.from_file(str(self.start), self.side or "")
        return _opening(PUZZLES[self.start - 1].case, self.side or "")

    def from_file(self, case: str, side: str = "") -> Opening:
        return _one_of(self.cases, case, side)


def from_puzzle(number: int) -> Opening:
    """Always from the side that can win."""
    return _opening(PUZZLES[within(range(1, len(PUZZLES) + 1), "number", number) - 1].case, "")


def from_paste(text: str, case: str, side: str = "") -> Opening:
    if link := next(
        (word for word in text.split() if re.search(r"(parents|cuts)(=|%3D)|[?&]as=", word)), ""
    ):
        return from_link(link if re.search("[#?]|%23", link) else f"#{link}")
    return _one_of(
        Reader([text.encode(errors="replace")], _("the pasted text")).cases(), case, side
    )


def from_shape(
    shape: str, nodes: str, matching: str = "", cuts: str = "", seed: int = 0, side: str = ""
) -> Opening:
    """Unless it is given, K is the threshold, or one short of it, or one to spare."""
    size, rng = within(range(1, MOST_NODES + 1), "N", nodes), Random(seed)
    near = min(max(0, threshold(size) + rng.choice([-1, 0, 0, 1])), size - 1)
    recipe = Recipe(
        among([MIXED, *SHAPES], "shape", shape),
        among(MATCHINGS, "matching", matching) if matching else None,
        size,
    )
    if shape == MIXED or not matching:
        parents: list[int] | None = list(next(recipe.cases(seed))[2])
    else:
        parents = (matched if matching == "perfect" else nearly_matched)(shape, size, rng)
    if parents is None:
        raise InvalidDataError(
            _("no tree of this shape has that kind of matching with N = {nodes}", nodes=size)
        )
    return _opening(Case(parents, within(SOLVER.cuts, "K", cuts) if cuts.strip() else near), side)


def from_link(address: str) -> Opening:
    """A link as chat programs pass it on: escaped, or with the sentence's punctuation after it."""
    if "#" not in address:
        address = address.replace("%23", "#", 1)
    query, _mark, line = address.partition("#")
    if not line:
        raise InvalidDataError(_("the link has lost its game, which is the part after #"))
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


def _one_of(cases: Sequence[Case], case: str, side: str) -> Opening:
    number = within(range(1, len(cases) + 1), _("the case"), case)
    return {**_opening(cases[number - 1], side), "case": number, "cases": len(cases)}


def _opening(case: Case, side: str) -> Opening:
    check_size(case.nodes)
    position = Position.from_parents(*case)
    return Opening(line=to_text(position), side=side or winning_side(position), reply=True)
