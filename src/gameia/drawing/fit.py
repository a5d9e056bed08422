"""The layout that suits a frame: upright or sideways, and tidy or wrapped."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from gameia.drawing.layout import Layout, Style, lay_out
from gameia.game.forest import Forest, thawed

MOST_STYLED = 100  # nodes of a forest for which every style is tried
WRAPPINGS = (10, 9), (7, 5), (4, 3), (2, 2)  # the most leaves and levels of a tidy part
AMPLE = 1.2  # a scale at which a plainer layout is better than a larger one


class Frame(NamedTuple):
    """In pixels."""

    width: float
    height: float

    def scale_of(self, layout: Layout) -> float:
        return min(self.width / layout.width, self.height / layout.height)


def fitted(forest: Forest, frame: Frame) -> Layout:
    """The plainest layout that is large enough to read from afar, or else the largest."""
    return _fitted(forest.parents.tobytes(), frame)


@lru_cache(maxsize=256)  # the board asks again at every move
def _fitted(parents: bytes, frame: Frame) -> Layout:
    tried = []
    for layout in _layouts(Forest(thawed(memoryview(parents))), frame.width / frame.height):
        if frame.scale_of(layout) >= AMPLE:
            return layout
        tried.append(layout)
    readable = (layout for layout in tried[:2] if frame.scale_of(layout) >= 1)
    return next(readable, max(tried, key=frame.scale_of))


def _layouts(forest: Forest, aspect: float) -> Iterator[Layout]:
    if len(forest) > MOST_STYLED:
        yield lay_out(forest, Style(*WRAPPINGS[0], aspect))
        return
    yield (tidy := lay_out(forest, Style(MOST_STYLED, MOST_STYLED + 1, aspect)))
    yield tidy.sideways()
    for limits in WRAPPINGS:
        yield lay_out(forest, Style(*limits, aspect))
        yield lay_out(forest, Style(*limits, 1 / aspect)).sideways()
