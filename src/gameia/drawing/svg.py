"""Whole SVG documents: a position or an analysis with its legend, and evidence as a slide."""

from itertools import count

from gameia.drawing.fit import Frame
from gameia.drawing.marks import Marks
from gameia.drawing.picture import MOST_NODES, Picture, check_size, document, plain
from gameia.drawing.symbols import INK, PAPER, at, branch_name
from gameia.engine.analysis import Analysis
from gameia.engine.evidence import Evidence
from gameia.game.checks import require
from gameia.game.position import Position, numbered
from gameia.words.evidence import summarise_evidence
from gameia.words.language import _
from gameia.words.layout import width, wrap

NOTEBOOK = Frame(900, 600)
SLIDE, SLIDE_TREE = Frame(1280, 720), Frame(1240, 536)
MARGIN, LEGEND_ROW = 20, 30
MOST_SCALE = 2.5  # the most that a slide enlarges a small tree


def to_svg(subject: Position | Analysis | Evidence) -> str:
    """A picture with its legend, as an SVG document. Past 2,000 nodes it is refused."""
    require(subject, Position, Analysis, Evidence)
    marks = Marks(subject if isinstance(subject, Position) else subject.position)
    check_size(len(marks.state.forest))
    if isinstance(subject, Evidence):
        marks.show_evidence(subject)
        return _slide(Picture(marks, SLIDE_TREE), subject)
    if isinstance(subject, Analysis):
        marks.show_plan(subject)
        marks.rate_nodes(subject)
    return figure(Picture(marks, NOTEBOOK))


def notebook_picture(subject: Position | Analysis | Evidence) -> str | None:
    """The same, but None for a large tree: a notebook then shows the text form."""
    position = subject if isinstance(subject, Position) else subject.position
    return to_svg(subject) if len(numbered(position).forest) <= MOST_NODES else None


def figure(picture: Picture) -> str:
    """The tree at its own size, above its legend."""
    layout = picture.layout
    room = max(layout.width, 460)
    legend, rows = _legend(picture, room)
    parts = [
        at((MARGIN + (room - layout.width) / 2, MARGIN / 2), picture.whole()),
        at((MARGIN, layout.height + MARGIN), legend),
    ]
    size = Frame(room + 2 * MARGIN, layout.height + rows * LEGEND_ROW + 1.5 * MARGIN)
    return document(*size, _paper(size) + "".join(parts))


def _slide(picture: Picture, evidence: Evidence) -> str:
    """It scales to whatever frame it is put in."""
    heading = _(
        "N = {nodes:,}, K = {cuts:,}: {player} wins",
        nodes=len(evidence.position.nodes),
        cuts=evidence.position.cuts,
        player=evidence.winner,
    )
    reason = wrap(summarise_evidence(evidence, map(branch_name, count())), 100).splitlines()
    layout, middle = picture.layout, SLIDE.width / 2
    scale = min(MOST_SCALE, SLIDE_TREE.scale_of(layout))
    corner = (
        middle - scale * layout.width / 2,
        130 + (SLIDE_TREE.height - scale * layout.height) / 2,
    )
    parts = [
        f"<title>{plain(heading)}</title>{_paper(SLIDE)}",
        at(
            (middle, 52),
            f'<text font-size="36" font-weight="bold" fill="{INK}">{plain(heading)}</text>',
        ),
        *(
            at((middle, 88 + 27 * row), f'<text font-size="21" fill="{INK}">{plain(line)}</text>')
            for row, line in enumerate(reason)
        ),
        at(corner, picture.whole(), scale),
        at((2 * MARGIN, 674), _legend(picture, SLIDE.width)[0], 1.25),
    ]
    return document(*SLIDE, "".join(parts), fills_frame=True)


def _legend(picture: Picture, room: float) -> tuple[str, int]:
    """The entries, wrapped like words, and how many rows they take."""
    x, row, entries = 0.0, 0, []
    for name, icon in picture.legend().items():
        length = 44 + 7.2 * width(name)
        if x and x + length > room:
            x, row = 0, row + 1
        words = f'<text x="30" y="17" text-anchor="start" fill="{INK}">{plain(name)}</text>'
        entries.append(at((x, row * LEGEND_ROW), icon + words))
        x += length
    return "".join(entries), row + 1


def _paper(size: Frame) -> str:
    return f'<rect width="{size.width:.0f}" height="{size.height:.0f}" rx="8" fill="{PAPER}"/>'
