"""The one SVG renderer: for files, notebooks and the board."""

from html import escape
from math import dist

from gameia.drawing import symbols
from gameia.drawing.layout import Point, lay_out
from gameia.drawing.marks import Marks, analysis_marks, evidence_marks
from gameia.drawing.symbols import INK, PAPER, RADIUS, Symbol
from gameia.engine.analysis import Analysis
from gameia.engine.evidence import Evidence
from gameia.game.checks import require
from gameia.game.errors import InvalidDataError
from gameia.game.message import Message
from gameia.game.move import Node
from gameia.game.position import Position, numbered
from gameia.game.state import BLACK, COLOURS, UNPAINTED
from gameia.words.language import _, say

MOST_NODES = 2000
LONGEST_LABEL = 6  # characters; the tooltip has the whole label
MARGIN, LEGEND_ROW, LEGEND_COLUMN = 12, 30, 230


def check_size(nodes: int) -> None:
    if nodes > MOST_NODES:
        raise InvalidDataError(
            Message(
                "found {nodes:,} nodes; a picture holds {most:,} at most",
                nodes=nodes,
                most=MOST_NODES,
            )
        )


class Picture:
    """A position with marks: the tree's shapes, and the names of the symbols that they use."""

    def __init__(self, position: Position, marks: Marks) -> None:
        self._state, self._marks, self._used = numbered(position), marks, set[Symbol]()
        forest = self._state.forest
        check_size(len(forest))
        layout = lay_out(forest)
        self.width, self.height = layout.width, layout.height
        children = [node for node in forest.numbers if forest.parents[node]]
        children.sort(key=marks.pairs.__contains__)  # pairs on top, where edges share a line
        self.shapes = [  # one element each; only pairs change their order
            *(_shared(layout.routes[child]) for child in children if layout.routes[child][2:]),
            *(self._edge(child, layout.routes[child]) for child in children),
            *(self._node(node, layout.routes[node][-1]) for node in forest.numbers),
        ]

    def canvas(self) -> str:
        """An empty document for the shapes alone."""
        return _document(self.width, self.height, "")

    def legend(self) -> dict[str, str]:
        """A small picture of each symbol in use, by name."""
        return {name: _document(24, 24, icon) for name, icon in self._icons().items()}

    def whole(self) -> str:
        """The tree above its legend, on a background of its own."""
        icons, width = self._icons(), max(self.width, 2 * LEGEND_COLUMN)
        columns = int(width // LEGEND_COLUMN)
        parts = [_at((MARGIN + (width - self.width) / 2, MARGIN), "".join(self.shapes))]
        top = self.height + MARGIN
        for place, (name, icon) in enumerate(icons.items()):
            row, column = divmod(place, columns)
            words = f'<text x="30" y="17" text-anchor="start" fill="{INK}">{escape(name)}</text>'
            parts.append(
                _at((MARGIN + column * LEGEND_COLUMN, top + row * LEGEND_ROW), icon + words)
            )
        paper = f'<rect width="100%" height="100%" rx="8" fill="{PAPER}"/>'
        height = top + (row + 1) * LEGEND_ROW + MARGIN
        return _document(width + 2 * MARGIN, height, paper + "".join(parts))

    def _icons(self) -> dict[str, str]:
        return {
            say(symbol.name): _icon(symbol) for symbol in symbols.LEGEND if symbol in self._used
        }

    def _edge(self, child: int, route: list[Point]) -> str:
        if not self._state.links[child]:
            symbol = symbols.CUT
        elif child in self._marks.pairs:
            symbol = symbols.PAIR
        else:
            symbol = symbols.TO_CUT if child in self._marks.to_cut else symbols.EDGE
        self._used.add(symbol)
        name, middle, line = symbol
        # Edges may share all but their last stretch, so that is the one to mark and to click.
        (x0, y0), (x1, y1) = last = route[-2:]
        share = 0.5 if len(route) == 2 else min(1, (RADIUS + 9) / dist(*last))
        centre = (x1 + (x0 - x1) * share, y1 + (y0 - y1) * share)
        own = route if symbol is symbols.PAIR else last
        u, v = map(_plain, self._state.forest.edge(child))
        return (
            f'<g class="edge{" cut" * (symbol is symbols.CUT)}" data-edge="{child}">'
            f"<title>{say(name)} {u}-{v}</title>"
            f'<path class="line" d="{_path(own)}" {line}/>{middle and _at(centre, middle)}'
            f'<path class="target" d="{_path(last)}"/></g>'
        )

    def _node(self, node: int, centre: Point) -> str:
        marks, colour = self._marks, self._state.colours[node]
        shown = [symbols.DISCS[colour]]
        if node == marks.latest:
            shown.append(symbols.LATEST)
        if node == marks.witness:
            shown.append(symbols.WITNESS)
        if marks.rated and colour == UNPAINTED:
            shown.append(symbols.WINS if node in marks.winning else symbols.LOSES)
        shapes = [symbol.shape for symbol in shown]
        if node in marks.branches:
            shown.append(symbols.IN_BRANCH)
            shapes.append(symbols.branch_badge(marks.branches[node]))
        if place := marks.line.get(node):
            shown.append(symbols.HER_STEP if place % 2 else symbols.HIS_STEP)
            shapes.append(symbols.line_badge(place))
        self._used.update(shown)
        label = self._state.forest.label(node)
        names = [_("node {node}", node=_plain(label)), *(say(symbol.name) for symbol in shown)]
        title = _(", ").join(names)
        return (
            f'<g class="node {COLOURS[colour]}" data-node="{node}" '
            f'transform="translate({centre[0]:.0f} {centre[1]:.0f})">'
            f"<title>{title}</title>"
            f"{''.join(shapes)}{_caption(label, '#fff' if colour == BLACK else INK)}</g>"
        )


def to_svg(subject: Position | Analysis | Evidence) -> str:
    """A picture with its legend, as an SVG document. Past 2,000 nodes it is refused."""
    require(subject, Position, Analysis, Evidence)
    if isinstance(subject, Position):
        return Picture(subject, Marks()).whole()
    check_size(len(numbered(subject.position).forest))
    marks = analysis_marks(subject) if isinstance(subject, Analysis) else evidence_marks(subject)
    return Picture(subject.position, marks).whole()


def notebook_picture(subject: Position | Analysis | Evidence) -> str | None:
    """The same, but None for a large tree: a notebook then shows the text form."""
    position = subject if isinstance(subject, Position) else subject.position
    return to_svg(subject) if len(numbered(position).forest) <= MOST_NODES else None


def _document(width: float, height: float, content: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0f} {height:.0f}" '
        f'width="{width:.0f}" height="{height:.0f}" fill="none" stroke-linecap="round" '
        'stroke-linejoin="round" font-family="system-ui, sans-serif" font-size="13" '
        f'text-anchor="middle">{content}</svg>'
    )


def _icon(symbol: Symbol) -> str:
    if symbol.line:
        return f'<path d="M3 12h18" {symbol.line}/>{_at((12, 12), symbol.shape)}'
    under = "" if symbol in symbols.DISCS else symbols.DISCS[UNPAINTED].shape
    return f'<g transform="translate(12 12) scale(.55)">{under}{symbol.shape}</g>'


def _shared(route: list[Point]) -> str:
    """The part of an edge before its last stretch."""
    return f'<path d="{_path(route[:-1])}" {symbols.EDGE.line}/>'


def _caption(label: Node, colour: str) -> str:
    text = str(label)
    if len(text) > LONGEST_LABEL:
        text = text[: LONGEST_LABEL - 1] + "…"
    size = 14 if len(text) <= 2 else 12 if len(text) == 3 else 38 // len(text)
    return f'<text y="{size * 0.36:.1f}" font-size="{size}" fill="{colour}">{_plain(text)}</text>'


def _plain(label: Node) -> str:
    """A label as XML text. XML has no way to write most control characters."""
    text = str(label)
    return escape(text if text.isprintable() else repr(text)[1:-1])


def _at(point: Point, content: str) -> str:
    return f'<g transform="translate({point[0]:.0f} {point[1]:.0f})">{content}</g>'


def _path(points: list[Point]) -> str:
    return "M" + "L".join([f"{x:.0f} {y:.0f}" for x, y in points])
