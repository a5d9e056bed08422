"""What the page can ask. The server keeps no state, so each request carries its whole game."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypedDict

from gameia.board.puzzles import PUZZLES
from gameia.board.table import SIDES, Table, winning_side
from gameia.board.view import View, view
from gameia.cases.generator import MATCHINGS, MIXED, Recipe
from gameia.cases.shapes import SHAPES
from gameia.drawing.svg import MOST_NODES, check_size
from gameia.format.case import Case
from gameia.format.complaints import span
from gameia.format.limits import SOLVER
from gameia.format.reader import Reader
from gameia.game.errors import IllegalMoveError, InvalidDataError
from gameia.game.forest import Forest
from gameia.game.move import Cut, Move, Step
from gameia.game.notation import from_text, to_text
from gameia.game.position import Position, numbered
from gameia.words.language import _, say
from gameia.words.rules import describe_rules

LONGEST_GAME = 100_000  # characters: several times the longest game that can be drawn


class Opening(TypedDict):
    line: str
    side: str


class Rung(Opening):
    title: str
    advice: str


class Menu(TypedDict):
    first: Opening
    rules: list[str]
    puzzles: list[Rung]
    shapes: list[str]
    most_nodes: int
    file_cases: int


@dataclass(frozen=True)
class Offer:
    """A first visit plays `side` from `start`. `cases` are those of FILE."""

    start: Position
    side: str
    cases: Sequence[Case] = ()

    def menu(self) -> Menu:
        return Menu(
            first=Opening(line=to_text(self.start), side=self.side),
            rules=describe_rules(),
            puzzles=[
                Rung(title=say(p.title), advice=say(p.advice), **_opening(p.case)) for p in PUZZLES
            ],
            shapes=[MIXED, *SHAPES],
            most_nodes=MOST_NODES,
            file_cases=len(self.cases),
        )

    def from_file(self, case: int) -> Opening:
        return _opening(self.cases[_within(range(1, len(self.cases) + 1), case=case) - 1])


def from_paste(text: str, case: int) -> Opening:
    reader = Reader([text.encode(errors="replace")], _("the pasted text"))
    return _opening(reader.cases(_within(SOLVER.cases[1:], case=case))[0])


def from_shape(
    shape: str, nodes: int, seed: int = 0, matching: str | None = None, cuts: int | None = None
) -> Opening:
    recipe = Recipe(
        _among([MIXED, *SHAPES], shape=shape),
        matching and _among(list(MATCHINGS), matching=matching),
        _within(range(1, MOST_NODES + 1), nodes=nodes),
        cuts and _within(SOLVER.cuts, cuts=cuts),
    )
    _nodes, cuts, parents = next(recipe.cases(seed))
    return _opening(Case(list(parents), cuts))


def show(
    line: str,
    side: str | None = None,
    at: int | None = None,
    paint: int | None = None,
    cut: int | None = None,
    hints: bool = False,
) -> View:
    """Show a game after `at` steps; or paint or cut there, which drops the steps after it."""
    if len(line) > LONGEST_GAME:
        raise InvalidDataError(
            _("the game is too large: the board holds {most:,} nodes", most=MOST_NODES)
        )
    game = from_text(line)
    forest = numbered(game.start).forest
    check_size(len(forest))
    side = winning_side(game.start) if side is None else _among(list(SIDES), side=side)
    table = Table(game, side).answered()
    at = len(game.steps) if at is None else _within(range(len(table.game.steps) + 1), at=at)
    if step := _step(forest, paint, cut):
        table = table.back_to(at).answered().play(step)
        at = len(table.game.steps)
    return view(table, at, hints=hints)


def _step(forest: Forest, paint: int | None, cut: int | None) -> Step | None:
    if paint is not None:
        return Move(forest.label(_within(forest.numbers, paint=paint)))
    if cut is None:
        return None
    if not forest.parents[_within(forest.numbers, cut=cut)]:
        raise IllegalMoveError(_("there is no edge above node {node!r}", node=forest.label(cut)))
    return Cut(*forest.edge(cut))


def _opening(case: Case) -> Opening:
    check_size(case.nodes)
    position = Position.from_parents(*case)
    return Opening(line=to_text(position), side=winning_side(position))


def _within(allowed: range, **field: int) -> int:
    [(name, number)] = field.items()
    if number not in allowed:
        raise InvalidDataError(f"{name} is {number}; expected {span(allowed or range(1))}")
    return number


def _among(choices: list[str], **field: str) -> str:
    [(name, word)] = field.items()
    if word not in choices:
        raise InvalidDataError(f"{name} is {word[:20]!r}; expected one of {', '.join(choices)}")
    return word
