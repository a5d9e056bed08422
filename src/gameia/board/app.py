"""The board's web application. It keeps no state: each request carries its whole game."""

import mimetypes
from collections.abc import Sequence
from typing import TypeVar

from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, RequestEntityTooLarge

from gameia.board.puzzles import PUZZLES
from gameia.board.table import RULES, SIDES, Table, winning_side
from gameia.board.view import view
from gameia.cases.generator import MATCHINGS, MIXED, Recipe
from gameia.cases.shapes import SHAPES
from gameia.drawing.svg import MOST_NODES, check_size
from gameia.format.case import Case
from gameia.format.complaints import span
from gameia.format.limits import SOLVER
from gameia.format.reader import Reader
from gameia.game.errors import IllegalMoveError, InvalidDataError
from gameia.game.game import Game
from gameia.game.move import Cut, Move, Step
from gameia.game.notation import from_text, to_text
from gameia.game.position import Position

T = TypeVar("T")
Json = dict[str, object]

MOST_BYTES = 1 << 20  # of a request: several times the judge's largest input
LONGEST_GAME = 100_000  # characters: several times the longest game that can be drawn
HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
}


def create_app(start: Position, side: str, cases: Sequence[Case] = ()) -> Flask:
    """A first visit plays `side` from `start`. `cases` are those of FILE."""
    mimetypes.add_type("text/javascript", ".js")  # some Windows registries say text/plain
    app = Flask(__name__, static_folder="page", static_url_path="")
    app.config.update(MAX_CONTENT_LENGTH=MOST_BYTES, TRUSTED_HOSTS=["127.0.0.1", "localhost"])

    @app.get("/")
    def page() -> Response:
        return app.send_static_file("index.html")

    @app.get("/api/menu")
    def menu() -> Json:
        return {
            "first": {"line": to_text(start), "side": side},
            "rules": RULES,
            "puzzles": [
                {"title": puzzle.title, "advice": puzzle.advice, **_opening(puzzle.position())}
                for puzzle in PUZZLES
            ],
            "shapes": [MIXED, *SHAPES],
            "most_nodes": MOST_NODES,
            "file_cases": len(cases),
        }

    @app.post("/api/file")
    def from_file() -> Json:
        return _opening_of(cases[_number("case", range(1, len(cases) + 1)) - 1])

    app.post("/api/paste")(_from_paste)
    app.post("/api/random")(_from_shape)
    app.post("/api/view")(_view)
    for kind in InvalidDataError, IllegalMoveError, HTTPException:
        app.register_error_handler(kind, _refuse)
    app.after_request(_with_headers)
    return app


def _view() -> Json:
    """Show a game after `at` steps; or paint or cut there, which drops the steps after it."""
    line = _field("line", str)
    if len(line) > LONGEST_GAME:
        raise InvalidDataError(f"the game is too large: the board holds {MOST_NODES:,} nodes")
    game = from_text(line)
    check_size(len(game.start.forest))
    side = _choice("side", list(SIDES)) if _given("side") else winning_side(game.start)
    table = Table(game, side).answered()
    at = _number("at", range(len(table.game.steps) + 1)) if _given("at") else len(game.steps)
    if step := _step(game):
        table = table.back_to(at).answered().play(step)
        at = len(table.game.steps)
    return view(table, at, hints=_given("hints") and _field("hints", bool))


def _step(game: Game) -> Step | None:
    forest = game.start.forest
    if _given("paint"):
        return Move(forest.label(_number("paint", forest.numbers)))
    if not _given("cut"):
        return None
    if not forest.parents[child := _number("cut", forest.numbers)]:
        raise IllegalMoveError(f"there is no edge above node {forest.label(child)!r}")
    return Cut(*forest.edge(child))


def _from_paste() -> Json:
    reader = Reader([_field("text", str).encode(errors="replace")], "the pasted text")
    return _opening_of(reader.cases(_number("case", SOLVER.cases[1:]))[0])


def _from_shape() -> Json:
    recipe = Recipe(
        _choice("shape", [MIXED, *SHAPES]),
        _choice("matching", list(MATCHINGS)) if _given("matching") else None,
        _number("nodes", range(1, MOST_NODES + 1)),
        _number("cuts", SOLVER.cuts) if _given("cuts") else None,
    )
    _, cuts, parents = next(recipe.cases(_number("seed", SOLVER.cuts)))
    return _opening_of(Case(list(parents), cuts))


def _opening_of(case: Case) -> Json:
    check_size(case.nodes)
    return _opening(Position.from_parents(*case))


def _opening(position: Position) -> Json:
    return {"line": to_text(position), "side": winning_side(position)}


def _given(name: str) -> bool:
    body = request.get_json()
    return isinstance(body, dict) and body.get(name) is not None


def _field(name: str, kind: type[T]) -> T:
    value = request.get_json()[name] if _given(name) else None
    if not isinstance(value, kind):
        raise InvalidDataError(f"{name} is missing, or is not of type {kind.__name__}")
    return value


def _number(name: str, allowed: range) -> int:
    if (number := _field(name, int)) not in allowed:
        raise InvalidDataError(
            f"{name} is {number}; expected {span(allowed) if allowed else 'none'}"
        )
    return number


def _choice(name: str, choices: list[str]) -> str:
    if (word := _field(name, str)) not in choices:
        raise InvalidDataError(f"{name} is {word[:20]!r}; expected one of {', '.join(choices)}")
    return word


def _refuse(error: Exception) -> tuple[Json, int]:
    if isinstance(error, RequestEntityTooLarge):
        return {"error": f"that is too large: the board takes {MOST_BYTES >> 20} MiB at most"}, 413
    if isinstance(error, HTTPException):
        return {"error": error.description}, error.code or 400
    return {"error": str(error)}, 400


def _with_headers(response: Response) -> Response:
    response.headers.update(HEADERS)
    return response
