"""Everything that the page shows of a table, as JSON. The page itself knows no rule."""

from enum import IntEnum
from itertools import islice
from typing import TypedDict

from gameia.board.commentary import review
from gameia.board.labels import with_short_labels
from gameia.board.puzzles import PUZZLES, puzzle_number
from gameia.board.sketch import Canvas, Sketch, sketch
from gameia.board.table import SIDES, Table, winning_side
from gameia.drawing import symbols
from gameia.drawing.marks import Marks
from gameia.engine.analysis import Analysis, analyse
from gameia.engine.evidence import explain
from gameia.game.move import Move
from gameia.game.notation import to_text
from gameia.game.player import Player
from gameia.game.position import numbered
from gameia.game.state import COLOURS
from gameia.words.analysis import describe_winner, hint
from gameia.words.evidence import describe_evidence
from gameia.words.language import _, paragraph, say
from gameia.words.lists import LONGEST_LIST
from gameia.words.steps import describe_steps


class Hints(IntEnum):
    OFF = 0
    WHO = 1
    HOW = 2


class Hint(TypedDict):
    text: str
    nodes: list[int]  # to jump to


class Review(TypedDict):
    text: str
    retry: int | None  # how many steps came before the mistake
    next: int | None  # the next puzzle


class Rung(TypedDict):
    title: str
    advice: str | None


class View(TypedDict):
    line: str  # the whole game, with the steps to redo
    game: str  # and up to `at`
    at: int
    side: str
    player: str  # the winner, or the side to move
    status: str
    cuts: str
    latest: str
    announcement: str  # for a screen reader
    moves: list[str]
    restart: int | None
    undo: int | None
    redo: int | None
    engine_is_due: bool
    may_paint: bool
    may_cut: bool
    previews: bool  # would a painted node's neighbours turn black?
    forced_cuts: dict[int, list[int]]
    before_reply: dict[int, str]  # the earlier colours of the nodes that the engine just changed
    hint: Hint | None
    review: Review | None
    puzzle: Rung | None
    sketch: Sketch


def view(table: Table, shown: Table, since: int, hints: Hints, canvas: Canvas) -> View:
    """`shown` is the table as far as it is on show. Its steps after `since` were just made."""
    line, at = to_text(table.game), len(shown.game.steps)
    game = line if shown is table else to_text(shown.game)
    if (short := with_short_labels(table.game)) is not table.game:
        table = Table(short, table.side)
        shown = table.back_to(at)
    position, moves = shown.game.position, describe_steps(table.game)
    analysis = analyse(position) if hints and not position.outcome else None
    marks = _marks(shown, analysis if hints is Hints.HOW else None)
    status, cuts = _status(shown), _("Bob's cuts: {cuts:,}", cuts=position.cuts)
    earlier = [stop for stop in table.stops if stop < at]
    return View(
        line=line,
        game=game,
        at=at,
        side=table.side,
        player=position.outcome or position.turn,
        status=status,
        cuts=cuts,
        latest=moves[at - 1] if at else _invitation(shown),
        announcement=paragraph(*moves[since if since < at else max(0, at - 1) : at], status, cuts),
        moves=moves,
        restart=min(earlier, default=None),
        undo=max(earlier, default=None),
        redo=min((stop for stop in table.stops if stop > at), default=None),
        engine_is_due=shown.engine_is_due,
        may_paint=shown.may_paint,
        may_cut=shown.may_cut,
        previews=shown.may_paint and position.turn is Player.BOB,
        forced_cuts=marks.forced_cuts,
        before_reply=_before_reply(shown) if since < at and not shown.by_person[-1] else {},
        hint=_hint(analysis, hints, marks) if analysis else None,
        review=_review(shown) if position.outcome else None,
        puzzle=_rung(table),
        sketch=sketch(marks, canvas),
    )


def _marks(table: Table, analysis: Analysis | None) -> Marks:
    """Only what a person may do now is rated."""
    marks = Marks(table.game.position)
    for step in islice((step for step in reversed(table.game.steps) if isinstance(step, Move)), 1):
        marks.nodes[marks.state.forest.number(step.node)].append(symbols.LATEST)
    if analysis:
        marks.show_plan(analysis)
        if table.may_paint:
            marks.rate_nodes(analysis)
        if table.may_cut:
            marks.rate_cuts(analysis)
    return marks


def _status(table: Table) -> str:
    position = table.game.position
    player = position.outcome or position.turn
    if table.side == player.lower():
        if position.outcome:
            return _("You win as {player}", player=player)
        return _("{player} (you) to move", player=player)
    if position.outcome:
        return _("{player} wins", player=player)
    return _("{player} to move", player=player)


def _invitation(table: Table) -> str:
    if not table.may_paint:
        return ""
    if table.game.position.turn is Player.BOB:
        return _("Click a node to paint it black.")
    return _("Click a node to paint it white.")


def _hint(analysis: Analysis, hints: Hints, marks: Marks) -> Hint:
    if hints is Hints.WHO:
        return Hint(text=describe_winner(analysis), nodes=[])
    number = marks.state.forest.number
    witness = [node for node, shown in marks.nodes.items() if symbols.WITNESS in shown]
    if line := analysis.forced_line:
        named = [*map(number, line[: LONGEST_LIST + 2]), number(line[-1])]
    else:
        move = analysis.best_move
        named = sorted(map(number, analysis.winning_nodes))[:LONGEST_LIST]
        named += [number(move.node)] if move and named else []
    text = hint(analysis)
    if witness:  # an opening, so say what the tree shows
        text = paragraph(describe_winner(analysis), describe_evidence(explain(analysis.position)))
    return Hint(text=text, nodes=list(dict.fromkeys(witness + named)))


def _review(table: Table) -> Review:
    mistake, number = table.mistake(), puzzle_number(table.game.start)
    text = review(table, mistake)
    if (
        number == len(PUZZLES)
        and table.game.position.outcome in SIDES[table.side]
        and mistake is None
    ):
        ending = _(
            "That was the last puzzle. Next, guess the rule, test it on random trees, and write a "
            "solution for gameia stress to check."
        )
        text = paragraph(text, ending)
    has_next = mistake is None and 0 < number < len(PUZZLES)
    return Review(text=text, retry=mistake, next=number + 1 if has_next else None)


def _rung(table: Table) -> Rung | None:
    if not (number := puzzle_number(table.game.start)):
        return None
    puzzle = PUZZLES[number - 1]
    title = _(
        "Puzzle {number} of {last}: {title}", number=number, last=len(PUZZLES), title=puzzle.title
    )
    fits = table.side == winning_side(table.game.start)
    return Rung(title=title, advice=say(puzzle.advice) if fits else None)


def _before_reply(table: Table) -> dict[int, str]:
    before = table.back_to(len(table.game.steps) - 1).game.position
    colours = enumerate(
        zip(numbered(before).colours, numbered(table.game.position).colours, strict=True)
    )
    return {node: COLOURS[old] for node, (old, new) in colours if old != new}
