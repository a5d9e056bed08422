"""The one-line text form of a position or a game, version 1. `docs/library.md` specifies it.

    parents=1.2.3&cuts=1&moves=1.2x2-3&v=1

It is a URL query, so it goes into a link as it is. The version comes last: a line that has lost
its end is refused, where it could otherwise pass for a shorter game.
"""

import json
import re
from array import array
from collections.abc import Iterable
from dataclasses import replace
from operator import index
from urllib.parse import parse_qsl, quote, urlencode

from gameia.game.checks import require
from gameia.game.errors import IllegalMoveError, InvalidDataError
from gameia.game.forest import Forest
from gameia.game.game import Game
from gameia.game.move import Cut, Edge, Move, Node, Step
from gameia.game.player import Player
from gameia.game.position import BLACK, WHITE, Position

VERSION = "1"
FIELDS = {"parents", "names", "cuts", "white", "black", "cut", "turn", "moves", "v"}


def to_text(subject: Position | Game) -> str:
    """One line from which `from_text` rebuilds the position or the game."""
    require(subject, Position, Game)
    game = subject if isinstance(subject, Game) else Game(subject)
    start, forest = game.start, game.start.forest
    numbered = list(forest.labels) == list(forest.numbers)
    fields = {
        "parents": _dotted(forest.parents[2:]),
        "names": "" if numbered else _write_names(forest.labels),
        "cuts": str(start.cuts),
        "white": _dotted(node for node in forest.numbers if start.colours[node] == WHITE),
        "black": _dotted(node for node in forest.numbers if start.colours[node] == BLACK),
        "cut": _dotted(n for n in forest.numbers if start.links[n] != forest.parents[n]),
        "turn": "" if start.turn is Player.ALICE else start.turn.value,
        "moves": _dotted(_write_step(step, forest) for step in game.steps),
        "v": VERSION,
    }
    return urlencode({name: text for name, text in fields.items() if text}, quote_via=quote)


def from_text(text: str) -> Game:
    """The game that a line, or a board's link, holds. A lone position is its `position`."""
    require(text, str)
    try:
        fields = _read_fields(text.strip().rpartition("#")[2])
        start = _read_start(fields)
        return Game(
            start, tuple(_read_step(word, start.forest) for word in _words(fields, "moves"))
        )
    except (InvalidDataError, IllegalMoveError) as error:
        raise InvalidDataError(f"the saved game is damaged: {error}") from None


def _dotted(words: Iterable[object]) -> str:
    return ".".join(map(str, words))


def _write_step(step: Step, forest: Forest) -> str:
    node, cuts = ("", [step]) if isinstance(step, Cut) else (forest.number(step.node), step.cuts)
    return f"{node}" + "".join(f"x{forest.number(u)}-{forest.number(v)}" for u, v in cuts)


def _write_names(labels: Iterable[Node]) -> str:
    try:
        return json.dumps(list(labels), separators=(",", ":"), allow_nan=False, default=index)
    except (TypeError, ValueError):
        raise InvalidDataError(
            "the text form holds only labels that are strings, numbers or tuples of those"
        ) from None


def _read_fields(text: str) -> dict[str, str]:
    pairs = parse_qsl(text, keep_blank_values=True)
    fields = dict(pairs)
    if not fields.get("v"):
        raise InvalidDataError(f"it does not end in v={VERSION}, so it may be cut short")
    if fields["v"] != VERSION:
        raise InvalidDataError(f"its version is {fields['v'][:20]!r}; this gameia reads {VERSION}")
    if unknown := fields.keys() - FIELDS:
        raise InvalidDataError(f"it has the unknown field {min(unknown)[:20]!r}")
    if len(fields) < len(pairs):
        raise InvalidDataError("a field is repeated")
    return fields


def _read_start(fields: dict[str, str]) -> Position:
    parents = array("I", [0, 0])
    for node, word in enumerate(_words(fields, "parents"), 2):
        parents.append(_number(word, f"the parent of node {node}", range(node)))
    forest = Forest(parents, _read_names(fields.get("names"), len(parents) - 1))
    white, black = ([_node(word, forest) for word in _words(fields, c)] for c in ("white", "black"))
    cuts = _number(fields.get("cuts", ""), "the number of cuts")
    links = parents[:]
    for word in _words(fields, "cut"):
        child = _number(word, "the child of a cut edge", forest.numbers)
        if not links[child]:
            raise InvalidDataError(f"node {child} has no edge above it to cut")
        links[child] = 0
    return replace(
        Position.on(forest, cuts, white, black, fields.get("turn", "Alice")), links=links
    )


def _read_names(text: str | None, count: int) -> tuple[Node, ...] | None:
    def frozen(name: Node) -> Node:
        return tuple(map(frozen, name)) if isinstance(name, list) else name

    if text is None:
        return None
    try:
        names = frozen(json.loads(text))
        if isinstance(names, tuple) and len(set(names)) == len(names) == count:
            _write_names(names)  # refuses NaN, which equals no label
            return names
    except (ValueError, TypeError, RecursionError):
        pass
    raise InvalidDataError(f"expected names to be a JSON list of {count} different labels")


def _read_step(word: str, forest: Forest) -> Step:
    if not re.fullmatch(r"\d+(?:x\d+-\d+)*|x\d+-\d+", word):
        raise InvalidDataError(f"found {word[:20]!r}; expected a move")
    node, *edges = word.split("x")
    ends = (edge.split("-") for edge in edges)
    cuts: list[Edge] = [(_node(u, forest), _node(v, forest)) for u, v in ends]
    return Move(_node(node, forest), tuple(cuts)) if node else Cut(*cuts[0])


def _words(fields: dict[str, str], name: str) -> list[str]:
    return fields[name].split(".") if fields.get(name) else []


def _node(word: str, forest: Forest) -> Node:
    return forest.label(_number(word, "a node", forest.numbers))


def _number(word: str, meaning: str, allowed: range | None = None) -> int:
    readable = word.isdecimal() and len(word) <= 640  # the least that `int` can be limited to
    if readable and (allowed is None or int(word) in allowed):
        return int(word)
    raise InvalidDataError(f"found {word[:20]!r}; expected {meaning}")
