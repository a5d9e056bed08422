"""Where each node goes. Subtrees are boxes, and a box is built from its children's in O(1) each.

A small subtree is drawn the usual way, the parent centred above its children. A large one would be
a thin strip that way, so it wraps like text: many children into rows, a long path into a snake.

      tidy          rows              snake
       o            o                 o--o--o--.
      / \\           |--.--.--.        |     |  |
     o   o          |  o  o  o        o     o  |
        / \\         `--.--.                    |
       o   o           o  o           o--o--o--'

Boxes never overlap, and edges run between them, so no edge crosses a node.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from gameia.game.forest import Forest

Point = tuple[float, float]

COLUMN, ROW = 44, 54  # the room that a node takes, in pixels
STEM = 36  # from the line along a row's top down to its nodes: room for a mark between them
GUTTER = 14  # beside a snake, and between its boxes


class Style(NamedTuple):
    leaves: int  # the most leaves and levels of a subtree that is drawn tidily
    levels: int
    aspect: float  # the width over the height that wrapping aims at


class Box(NamedTuple):
    """The room for a subtree. Its top node is in the first row, `anchor` from the left."""

    node: int
    width: float
    height: float
    anchor: float


@dataclass(frozen=True)
class Layout:
    """By node number: the route from its parent's centre to its own. A root's is one point."""

    routes: list[list[Point]]
    on_trunk: set[int]  # the nodes whose routes share all but their last stretch with others
    width: float
    height: float

    def sideways(self) -> "Layout":
        routes = [[(y, x) for x, y in route] for route in self.routes]
        return Layout(routes, self.on_trunk, self.height, self.width)


def lay_out(forest: Forest, style: Style) -> Layout:
    """Place a forest. The virtual node 0 is the parent of its roots."""
    tidy, onward = _plan(forest, style)
    boxes: dict[int, Box] = {}
    on_trunk: set[int] = set()
    routes: list[list[Point]] = [[] for _ in forest.parents]  # relative to the parent, at first
    for node in reversed(range(len(routes))):
        hanging = [boxes[child] for child in forest.children(node) if child != onward[node]]
        narrow = sum(box.width for box in hanging) <= style.leaves * COLUMN
        if tidy[node] or len(hanging) <= 1 or (narrow and all(tidy[box.node] for box in hanging)):
            boxes[node] = _centre(node, hanging, routes)
        else:
            boxes[node] = _stack(node, hanging, routes, style.aspect)
            on_trunk.update(box.node for box in hanging if node)
        if onward[node] and onward[forest.parents[node]] != node:
            boxes[node] = _snake([boxes[on] for on in _follow(onward, node)], routes, style.aspect)

    above = min(routes[root][-1][1] for root in forest.children(0))
    routes[0] = [(boxes[0].anchor, ROW / 2 - above)]
    for node in forest.numbers:
        x, y = start = routes[forest.parents[node]][-1]
        route = [start] + [(x + dx, y + dy) for dx, dy in routes[node]]
        routes[node] = route if forest.parents[node] else route[-1:]
    return Layout(routes, on_trunk, boxes[0].width, boxes[0].height - above)


def _plan(forest: Forest, style: Style) -> tuple[list[bool], list[int]]:
    """Which subtrees are tidy; and for each node of a snake, the child that comes next in it."""
    sizes = forest.sizes()
    leaves, levels = [0] * len(sizes), [1] * len(sizes)
    for node in reversed(forest.numbers):
        parent = forest.parents[node]
        leaves[parent] += max(leaves[node], 1)
        levels[parent] = max(levels[parent], levels[node] + 1)
    tidy = [w <= style.leaves and h <= style.levels for w, h in zip(leaves, levels, strict=True)]
    onward = [0] * len(sizes)
    for node in forest.numbers:
        parent = forest.parents[node]
        in_snake = onward[forest.parents[parent]] == parent
        deep = levels[parent] > style.levels
        if parent and (in_snake or deep) and 2 * sizes[node] >= sizes[parent]:
            onward[parent] = node
    return tidy, onward


def _follow(onward: list[int], node: int) -> Iterator[int]:
    while node:
        yield node
        node = onward[node]


def _centre(node: int, boxes: list[Box], routes: list[list[Point]]) -> Box:
    """One row of boxes, with straight edges from a node above their middle."""
    if not boxes:
        return Box(node, COLUMN, ROW, COLUMN / 2)
    anchors = _anchors(boxes, 0)
    middle = (anchors[0] + anchors[-1]) / 2
    # An edge must be steep enough to pass the next child in.
    reach = (max(middle - a, b - middle) / (b - a) for a, b in pairwise(anchors))
    drop = max(ROW, COLUMN / 2 * max(reach, default=0))
    for box, anchor in zip(boxes, anchors, strict=True):
        routes[box.node] = [(anchor - middle, drop)]
    return Box(node, sum(b.width for b in boxes), drop + max(b.height for b in boxes), middle)


def _stack(node: int, boxes: list[Box], routes: list[list[Point]], aspect: float) -> Box:
    """Rows of boxes, with edges that run down a trunk on the left and along the top of each row."""
    y: float = 0
    rows = _wrap(sorted(boxes, key=lambda box: -box.height), 0, aspect)
    for row in rows:
        y += STEM - ROW / 2 + ROW * (not y)
        for box, anchor in zip(row, _anchors(row, 0), strict=True):
            routes[box.node] = [(0, y - STEM), (anchor, y - STEM), (anchor, y)]
        y += max(box.height for box in row)
    width = max(sum(box.width for box in row) for row in rows)
    return Box(node, COLUMN / 2 + width, y, COLUMN / 2)


def _snake(boxes: list[Box], routes: list[list[Point]], aspect: float) -> Box:
    """Rows of boxes whose top nodes form a path: to the right, down the side, and back."""
    rows = _wrap(boxes, GUTTER, aspect)
    width = max(sum(box.width + GUTTER for box in row) for row in rows) + GUTTER
    places: list[Point] = []
    y: float = 0
    for turn, row in enumerate(rows):
        if turn % 2:
            slack = width - sum(box.width + GUTTER for box in row)
            places += [(slack + x, y) for x in _anchors(row[::-1], GUTTER)[::-1]]
        else:
            places += [(GUTTER + x, y) for x in _anchors(row, GUTTER)]
        y += max(box.height for box in row)
    side = width - GUTTER / 2
    for box, ((x0, y0), (x1, y1)) in zip(boxes[1:], pairwise(places), strict=True):
        routes[box.node] = [(x1 - x0, y1 - y0)]
        if y1 != y0:
            routes[box.node][:0] = [(side - x0, 0), (side - x0, y1 - y0)]
            side = width - side
    return Box(boxes[0].node, width, y, places[0][0])


def _wrap(boxes: list[Box], gap: float, aspect: float) -> list[list[Box]]:
    """Break boxes into rows. Of a few widths, take the one that is most compact."""

    def bulk(rows: list[list[Box]]) -> float:
        width = max(sum(box.width + gap for box in row) for row in rows)
        height = sum(max(box.height for box in row) for row in rows)
        return width * height * max(width / aspect, height)

    ideal = sqrt(aspect * sum((box.width + gap) * box.height for box in boxes))
    widest = max(box.width + gap for box in boxes)
    return min((_rows(boxes, gap, max(widest, ideal * 1.15**k)) for k in range(-3, 6)), key=bulk)


def _rows(boxes: list[Box], gap: float, limit: float) -> list[list[Box]]:
    rows: list[list[Box]] = [[]]
    used: float = 0
    for box in boxes:
        if rows[-1] and used + box.width + gap > limit:
            rows.append([])
            used = 0
        rows[-1].append(box)
        used += box.width + gap
    return rows


def _anchors(row: list[Box], gap: float) -> list[float]:
    """Where the top nodes of a row of boxes are, from its left end."""
    anchors, x = [], 0.0
    for box in row:
        anchors.append(x + box.anchor)
        x += box.width + gap
    return anchors
