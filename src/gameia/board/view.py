"""Everything that the page shows of a table, as JSON. The page itself knows no rule."""

from dataclasses import replace

from gameia.board.commentary import describe_steps, review
from gameia.board.table import SIDES, Table
from gameia.drawing.marks import Marks, analysis_marks
from gameia.drawing.svg import Picture
from gameia.engine.analysis import analyse
from gameia.game.game import Game
from gameia.game.move import Move
from gameia.game.notation import to_text
from gameia.game.player import Player
from gameia.game.position import Position, numbered
from gameia.game.state import COLOURS, UNPAINTED, State
from gameia.words.analysis import hint

View = dict[str, object]


def view(table: Table, at: int, *, hints: bool) -> View:
    """The table after `at` steps, or at the first stop after that. Later steps stay, for redo."""
    at = next(stop for stop in table.stops if stop >= at)
    shown = table.back_to(at)
    position, sentences = shown.game.position, describe_steps(table)
    analysis = analyse(position)
    marks = analysis_marks(analysis) if hints else Marks()
    picture = Picture(position, replace(marks, latest=_latest(shown.game)))
    replied = at > 0 and table.positions[at - 1].turn not in SIDES[table.side]
    line = to_text(table.game)
    return {
        "line": line,
        "at": at,
        "game": line if shown is table else to_text(shown.game),
        "start": to_text(table.game.start),
        "side": table.side,
        "turn": position.turn,
        "outcome": position.outcome,
        "cuts": f"{position.cuts:,}",
        "may_cut": shown.may_cut,
        "moves": sentences,
        "undo": max((stop for stop in table.stops if stop < at), default=None),
        "redo": min((stop for stop in table.stops if stop > at), default=None),
        "hint": hint(analysis) if hints and not position.outcome else None,
        "review": _review(shown) if position.outcome else None,
        "canvas": picture.canvas(),
        "shapes": picture.shapes,
        "legend": list(picture.legend().items()),
        "parents": numbered(position).forest.parents.tolist(),
        "blackens": _blackens(numbered(position)) if position.turn is Player.BOB else {},
        "before_reply": _changes(table.positions[at - 1], position) if replied else {},
    }


def _review(table: Table) -> dict[str, object]:
    mistake = table.mistake()
    return {"text": review(table, mistake), "retry": mistake}


def _latest(game: Game) -> int:
    painted = [step.node for step in game.steps if isinstance(step, Move)]
    return numbered(game.start).forest.number(painted[-1]) if painted else 0


def _blackens(state: State) -> dict[int, list[int]]:
    """For each node that Bob can paint, those that would then be black."""
    return {node: [node, *state.joined_to(node)] for node in state.coloured(UNPAINTED)}


def _changes(before: Position, after: Position) -> dict[int, str]:
    """The earlier colour of each node whose colour changed."""
    colours = enumerate(zip(numbered(before).colours, numbered(after).colours, strict=True))
    return {node: COLOURS[old] for node, (old, new) in colours if old != new}
