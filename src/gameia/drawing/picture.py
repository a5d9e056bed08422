"""The one renderer of a tree with its marks: for files, notebooks and the board."""

from collections.abc import Iterable
from html import escape
from math import dist

from gameia.drawing import symbols
from gameia.drawing.fit import Frame, fitted
from gameia.drawing.layout import Point
from gameia.drawing.marks import Marks
from gameia.drawing.symbols import INK, LABEL_SIZE, RADIUS, Symbol, at
from gameia.game.move import Node
from gameia.game.state import BLACK, COLOURS, UNPAINTED
from gameia.messages import InvalidDataError, Message
from gameia.words.language import _, say

FONTS = "system-ui, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"
MOST_NODES = 2000
LONGEST_LABEL = 6  # characters; the node's tooltip has the whole label
LONGEST_MENTION = 40  # characters of a label in any other tooltip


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
    """A background, and one shape for each edge and then for each node.

    A shape changes only when its entry in `looks` does, so the board redraws no more than that.
    """

    def __init__(self, marks: Marks, frame: Frame) -> None:
        self._state = state = marks.state
        forest = state.forest
        self.layout = fitted(forest, frame)
        self._children = [node for node in forest.numbers if forest.parents[node]]
        self._symbols = [self._of_edge(child, marks) for child in self._children]
        self._symbols += [
            [symbols.DISCS[state.colours[node]], *marks.nodes.get(node, ())]
            for node in forest.numbers
        ]
        self.looks = ["".join([symbol.key for symbol in shown]) for shown in self._symbols]

    def background(self) -> str:
        """The lines that several edges share."""
        shared = "".join(
            _path(self.layout.routes[node][:-1]) for node in sorted(self.layout.on_trunk)
        )
        return f'<path d="{shared}" {symbols.EDGE.line}/>'

    def shape(self, index: int) -> str:
        if index < len(self._children):
            return self._edge(self._children[index], self._symbols[index])
        return self._node(index - len(self._children) + 1, self._symbols[index])

    def whole(self) -> str:
        return self.background() + "".join(map(self.shape, range(len(self.looks))))

    def legend(self, more: Iterable[Symbol] = ()) -> dict[str, str]:
        """By name, an icon of 24 by 24 pixels for each symbol in use."""
        used = {symbol.name for shown in (*self._symbols, more) for symbol in shown}
        known = (*symbols.ON_NODES, *symbols.ON_EDGES, *symbols.DISCS)
        return {say(symbol.name): _icon(symbol) for symbol in known if symbol.name in used}

    def _of_edge(self, child: int, marks: Marks) -> list[Symbol]:
        if not self._state.links[child]:
            return [symbols.CUT]
        style = marks.styles.get(child, symbols.EDGE)
        if child not in marks.ratings:
            return [style]
        return [symbols.EDGE if style.shape else style, marks.ratings[child]]  # one sign has room

    def _edge(self, child: int, shown: list[Symbol]) -> str:
        route, style = self.layout.routes[child], shown[0]
        # Where edges share a line, the last stretch is the one to mark and to click.
        own = route[-2:] if child in self.layout.on_trunk else route
        (x0, y0), (x1, y1) = last = route[-2:]
        share = 0.5 if len(route) == 2 else min(1, (RADIUS + 9) / dist(*last))
        middle = (x1 + (x0 - x1) * share, y1 + (y0 - y1) * share)
        parts = [f'<path class="line" d="{_path(own)}" {style.line}/>']
        if style is symbols.PAIR and own != route:  # thin, so that it covers no other edge's sign
            parts.append(
                f'<path d="{_path(route[:-1])}" stroke="{symbols.ACCENT}" stroke-width="3"/>'
            )
        if shown[-1].shape:
            parts.append(at(middle, shown[-1].shape))
        u, v = (plain(label, LONGEST_MENTION) for label in self._state.forest.edge(child))
        names = [f"{say(style.name)} {u}-{v}", *(say(symbol.name) for symbol in shown[1:])]
        return (
            f'<g class="edge{" cut" * (style is symbols.CUT)}" data-edge="{child}">'
            f"<title>{_(', ').join(names)}</title>{''.join(parts)}</g>"
        )

    def _node(self, node: int, shown: list[Symbol]) -> str:
        label, colour = self._state.forest.label(node), self._state.colours[node]
        names = [_("node {node}", node=plain(label)), *(say(symbol.name) for symbol in shown)]
        disc, *others = (symbol.shape for symbol in shown)
        x, y = self.layout.routes[node][-1]
        return (
            f'<g class="node {COLOURS[colour]}" data-node="{node}" '
            f'transform="translate({x:.0f} {y:.0f})"><title>{_(", ").join(names)}</title>'
            f"{disc}{_caption(label, '#fff' if colour == BLACK else INK)}{''.join(others)}</g>"
        )


def document(width: float, height: float, content: str, *, fills_frame: bool = False) -> str:
    size = (
        'width="100%" height="100%"'
        if fills_frame
        else f'width="{width:.0f}" height="{height:.0f}"'
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0f} {height:.0f}" {size} '
        'fill="none" stroke-linecap="round" stroke-linejoin="round" '
        f'font-family="{FONTS}" font-size="13" text-anchor="middle">{content}</svg>'
    )


def plain(label: Node, most: int | None = None) -> str:
    """A label as XML text. XML has no way to write most control characters."""
    text = str(label)
    if most and len(text) > most:
        text = text[: most - 1] + "…"
    return escape(text if text.isprintable() else repr(text)[1:-1])


def _icon(symbol: Symbol) -> str:
    if symbol in symbols.ON_EDGES:
        return (
            f'<path d="M2 12h20" {symbol.line or symbols.EDGE.line}/>{at((12, 12), symbol.shape)}'
        )
    under = "" if symbol in symbols.DISCS else symbols.DISCS[UNPAINTED].shape
    return at((12, 12), under + symbol.shape, 0.52)


def _caption(label: Node, colour: str) -> str:
    length = min(len(str(label)), LONGEST_LABEL)
    size = LABEL_SIZE if length <= 2 else 12 if length == 3 else 38 // length
    return (
        f'<text class="label" y="{size * 0.36:.1f}" font-size="{size}" fill="{colour}">'
        f"{plain(label, LONGEST_LABEL)}</text>"
    )


def _path(points: list[Point]) -> str:
    return "M" + "L".join([f"{x:.0f} {y:.0f}" for x, y in points])
