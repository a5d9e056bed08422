import itertools
import math
from random import Random

import pytest

from gameia import Position
from gameia.cases.shapes import SHAPES
from gameia.cases.trees import paired, renumbered
from gameia.drawing.fit import Frame, fitted
from gameia.drawing.svg import SLIDE_TREE
from gameia.drawing.symbols import LABEL_SIZE, RADIUS
from gameia.game.position import numbered


def gap(point, start, end):
    """From a point to a line segment."""
    (x, y), (x0, y0), (x1, y1) = point, start, end
    along = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / math.dist(start, end) ** 2
    along = min(1, max(0, along))
    return math.dist(point, (x0 + along * (x1 - x0), y0 + along * (y1 - y0)))


def check_legible(forest, frame=SLIDE_TREE):
    layout = fitted(forest, frame)
    centres = {node: layout.routes[node][-1] for node in forest.numbers}
    for x, y in centres.values():
        assert RADIUS <= x <= layout.width - RADIUS
        assert RADIUS <= y <= layout.height - RADIUS
    assert all(
        math.dist(*two) > 2.5 * RADIUS for two in itertools.combinations(centres.values(), 2)
    )
    for child in forest.numbers:
        parent, route = forest.parents[child], layout.routes[child]
        assert route[0] == centres[parent or child]
        for start, end in itertools.pairwise(route):
            top, bottom = sorted([start[1], end[1]])
            near = [n for n, (_, y) in centres.items() if top - RADIUS <= y <= bottom + RADIUS]
            assert all(gap(centres[n], start, end) > RADIUS for n in set(near) - {parent, child})
    return layout


@pytest.mark.parametrize("nodes", [2, 20, 60, 500])
@pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)
@pytest.mark.parametrize("frame", [SLIDE_TREE, Frame(340, 400)], ids=["slide", "phone"])
def test_nothing_overlaps_and_no_tree_is_a_strip(shape, nodes, frame):
    rng = Random(nodes)
    for parents in shape(nodes, rng), renumbered(paired(shape, nodes, rng), rng):
        layout = check_legible(numbered(Position.from_parents(parents, 0)).forest, frame)
        assert max(layout.width, layout.height) < 300 * math.sqrt(nodes)


@pytest.mark.parametrize("seed", range(4))
def test_the_worst_tree_of_20_nodes_that_a_search_finds_has_labels_of_16_px(seed):
    def label_size(parents):
        forest = numbered(Position.from_parents(parents, 0)).forest
        return LABEL_SIZE * SLIDE_TREE.scale_of(fitted(forest, SLIDE_TREE))

    rng = Random(seed)
    for shape in SHAPES.values():
        worst = renumbered(shape(20, rng), rng)
        for _ in range(150):
            other, at = worst[:], rng.randrange(19)
            other[at] = rng.randint(1, at + 1)
            worst = min(other, worst, key=label_size)
        assert label_size(worst) >= 16, worst


def test_forests():
    edges = [(n, n + 1) for n in range(200) if n % 17 and n % 5]
    check_legible(numbered(Position.from_edges(edges, 0, nodes=range(300))).forest)
    check_legible(numbered(Position.from_edges([(1, 2)], 0, nodes=range(4))).forest)


def test_a_small_tree_has_each_parent_centred_above_its_children():
    routes = fitted(numbered(Position.from_parents([1, 1, 2, 2], 0)).forest, SLIDE_TREE).routes
    (x1, y1), (x2, y2), (x3, y3), (x4, y4), (x5, _) = (route[-1] for route in routes[1:])
    assert (x1, x2) == ((x2 + x3) / 2, (x4 + x5) / 2)
    assert y1 < y2 == y3 < y4
