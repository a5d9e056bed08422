"""Everything that the page shows of a table, as JSON. The page itself knows no rule."""

from enum import IntEnum
from itertools import islice
from typing import TypedDict

from gameia.board.labels import with_short_labels
from gameia.board.puzzles import PUZZLES, puzzle_number
from gameia.board.sketch import Canvas, Sketch, sketch
from gameia.board.table import SIDES, Table, winning_side
from gameia.drawing import symbols
from gameia.drawing.marks import Marks
from gameia.engine.analysis import Analysis, analyse
from gameia.engine.evidence import explain, is_opening
from gameia.game.move import Move
from gameia.game.notation import to_text
from gameia.game.player import Player
from gameia.game.position import numbered
from gameia.game.rules import blackened_by
from gameia.game.state import COLOURS, UNPAINTED, State
from gameia.words.analysis import describe_winner, hint
from gameia.words.evidence import describe_evidence
from gameia.words.language import _, paragraph, say
from gameia.words.line import named_in_line
from gameia.words.play import describe_status, invite, review
from gameia.words.steps import describe_steps


class Hints(IntEnum):
    OFF = 0
    WHO = 1
    HOW = 2
    LOSING = 3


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
    blackens: dict[int, list[int]]  # for each node that Bob may paint now, what it would
    forced_cuts: dict[int, list[int]]
    before_reply: dict[int, str]  # the earlier colours of the nodes that the engine just changed
    hint: Hint | None
    review: Review | None
    puzzle: Rung | None
    sketch: Sketch


def view(
    table: Table, shown: Table, since: int, is_undone: bool, hints: Hints, canvas: Canvas
) -> View:
    """`shown` is the table as far as it is on show. Its steps after `since` were just made."""
    line, at = to_text(table.game), len(shown.game.steps)
    game = line if shown is table else to_text(shown.game)
    if (short := with_short_labels(table.game)) is not table.game:
        table = Table(short, table.side)
        shown = table.back_to(at)
    position, moves = shown.game.position, describe_steps(table.game)
    analysis = analyse(position) if hints and not position.outcome else None
    marks = _marks(shown, analysis if hints >= Hints.HOW else None, hints)
    status = describe_status(position, SIDES[table.side])
    cuts = _("Bob's cuts: {cuts:,}", cuts=position.cuts)
    invitation = invite(position.turn) if shown.may_paint else ""
    earlier = [stop for stop in table.stops if stop < at]
    news = moves[since if since < at else max(0, at - 1) : at]
    if is_undone:
        news = [
            _("Taken back to move {number}.", number=at) if at else _("Taken back to the start.")
        ]
    blackens = _blackens(marks.state) if shown.may_paint and position.turn is Player.BOB else {}
    previews = [*[symbols.DOOMED] * bool(blackens), *[symbols.FORCED] * bool(marks.forced_cuts)]
    return View(
        line=line,
        game=game,
        at=at,
        side=table.side,
        player=position.outcome or position.turn,
        status=status,
        cuts=cuts,
        latest=moves[at - 1] if at else invitation,
        announcement=paragraph(*news, *(_("{text}.", text=text) for text in (status, cuts))),
        moves=moves,
        restart=min(earlier, default=None),
        undo=max(earlier, default=None),
        redo=min((stop for stop in table.stops if stop > at), default=None),
        engine_is_due=shown.engine_is_due,
        may_paint=shown.may_paint,
        may_cut=shown.may_cut,
        blackens=blackens,
        forced_cuts=marks.forced_cuts,
        before_reply=_before_reply(shown) if since < at and not shown.by_person[-1] else {},
        hint=_hint(analysis, hints, marks) if analysis else None,
        review=_review(shown) if position.outcome else None,
        puzzle=_rung(table),
        sketch=sketch(marks, canvas, previews),
    )


def _marks(table: Table, analysis: Analysis | None, hints: Hints) -> Marks:
    """Only what a person may do now is rated."""
    marks = Marks(table.game.position)
    for step in islice((step for step in reversed(table.game.steps) if isinstance(step, Move)), 1):
        marks.nodes[marks.state.forest.number(step.node)].append(symbols.LATEST)
    if analysis:
        marks.show_plan(analysis)
        if table.may_paint:
            marks.rate_nodes(analysis, losing_too=hints is Hints.LOSING)
        if table.may_cut:
            marks.rate_cuts(analysis, losing_too=hints is Hints.LOSING)
    return marks


def _blackens(state: State) -> dict[int, list[int]]:
    forest, links, colours = state[:3]
    return {node: blackened_by(node, forest, links, colours) for node in state.coloured(UNPAINTED)}


def _hint(analysis: Analysis, hints: Hints, marks: Marks) -> Hint:
    if hints is Hints.WHO:
        return Hint(text=describe_winner(analysis), nodes=[])
    text, named = hint(analysis)
    if is_opening(marks.state) and (evidence := explain(analysis.position)).line:
        text = paragraph(describe_winner(analysis), describe_evidence(evidence))
        named = [*[evidence.node] * bool(evidence.branches), *named_in_line(evidence.line)]
    return Hint(text=text, nodes=list(dict.fromkeys(map(marks.state.forest.number, named))))


def _review(table: Table) -> Review:
    mistake, number = table.mistake(), puzzle_number(table.game.start)
    text = review(table.game, SIDES[table.side], mistake)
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
