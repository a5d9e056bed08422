"""Draws the pictures of game.md with gameia's own renderer: `python docs/pictures.py`."""

from pathlib import Path

from gameia import Position
from gameia.drawing import symbols
from gameia.drawing.fit import Frame
from gameia.drawing.marks import Marks
from gameia.drawing.picture import Picture
from gameia.drawing.svg import figure

FOLDER = Path(__file__).parent / "pictures"


def picture(parents, pairs=(), cuts=(), line=(), white=()):
    """Edges are given by their children."""
    edges = [(parent, node) for node, parent in enumerate(parents, 2)]
    position = Position.from_edges(edges, 0, white=white)
    marks = Marks(position)
    number = marks.state.forest.number
    marks.styles = dict.fromkeys(map(number, pairs), symbols.PAIR)
    marks.styles |= dict.fromkeys(map(number, cuts), symbols.TO_CUT)
    for place, node in enumerate(line, 1):
        marks.nodes[number(node)].append(symbols.in_line(place))
    return figure(Picture(marks, Frame(640, 240))) + "\n"


def pictures():
    return {
        "pairs.svg": picture([1, 1, 1, 2, 3], pairs=[4, 5, 6], cuts=[2, 3]),
        "no-matching.svg": picture([1, 1, 2, 3], line=[2, 4, 3, 1, 5]),
        "too-few-cuts.svg": picture([1, 2, 3, 4, 5], pairs=[2, 4, 6], cuts=[3, 5], line=[6, 5]),
        "white-node.svg": picture(
            [1, 1, 2, 3, 4, 6], pairs=[4, 5, 7], line=[6, 7, 2, 4, 3, 5], white=[1]
        ),
    }


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    for name, svg in pictures().items():
        (FOLDER / name).write_bytes(svg.encode())
