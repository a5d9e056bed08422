from itertools import islice
from random import Random

import networkx as nx
import pytest

from gameia import Case
from gameia.cases import trees
from gameia.cases.generator import Recipe
from gameia.cases.shapes import SHAPES
from gameia.cases.suite import suite
from gameia.format.strict import validate
from gameia.format.writer import write_cases
from tests.support import graph_of, is_matched, parent_arrays, true_winner

every_shape = pytest.mark.parametrize("shape", SHAPES.values(), ids=SHAPES)


def tree(parents, nodes):
    parents = list(parents)
    assert len(parents) == nodes - 1
    assert all(1 <= parent < node for node, parent in enumerate(parents, 2))
    return parents


@every_shape
def test_shapes_and_their_matchings(shape):
    rng = Random(1)
    for nodes in range(1, 42):
        tree(shape(nodes, rng), nodes)
        if nodes % 2 == 0:
            assert is_matched(tree(trees.paired(shape, nodes, rng), nodes))
        if nodes % 2 == 0 and nodes >= 4:
            assert not is_matched(tree(trees.three_odd_branches(shape, nodes, rng), nodes))
            near = tree(trees.near_miss(shape, nodes, rng), nodes)
            assert not is_matched(near)
            assert is_matched([*near[:-1], nodes - 1])


@pytest.mark.parametrize(
    ("name", "depth", "degree"),
    [
        ("path", 99, 2),
        ("star", 1, 99),
        ("binary", 6, 3),
        ("caterpillar", 50, 3),
        ("broom", 50, 51),
        ("spider", 10, 10),
    ],
)
def test_shapes_are_what_they_are_called(name, depth, degree):
    graph = graph_of(SHAPES[name](100, Random(1)))
    assert (nx.eccentricity(graph, 1), max(d for _, d in graph.degree)) == (depth, degree)


@every_shape
def test_renumbering_keeps_the_tree(shape):
    rng, parents = Random(1), list(shape(30, Random(1)))
    numberings = {tuple(tree(trees.renumbered(parents, rng), 30)) for _ in range(12)}
    assert len(numberings) > 1
    for other in numberings:
        assert nx.isomorphism.tree_isomorphism(graph_of(other), graph_of(parents))


def test_removing_nodes():
    assert trees.without([1, 2, 3, 3], [2]) == (1, 2, 2)
    assert trees.without([1, 1, 2, 3], [1]) == (1, 1, 2)


@pytest.mark.parametrize("fixed", [{}, {"nodes": 20}, {"cuts": 3}, {"matching": "perfect"}])
def test_about_half_of_generated_cases_are_bobs(fixed):
    cases = [(list(parents), cuts) for _, cuts, parents in islice(Recipe(**fixed).cases(0), 200)]
    assert 80 <= [true_winner(*case) for case in cases].count("Bob") <= 120


@pytest.fixture(scope="module")
def inputs():
    return [test.cases for test in suite(0)]


def test_the_suite_is_valid_and_covers_what_it_says(inputs):
    cases = [
        Case(tuple(c.parents), c.cuts) for run in inputs for c in validate([write_cases(run)], "")
    ]
    assert len(cases) >= 20_000
    assert {case.nodes for case in cases} == set(range(1, 501))
    assert {case.cuts for case in cases} == set(range(501))
    assert {case.parents for case in cases} >= {p for n in range(1, 9) for p in parent_arrays(n)}
    assert {case.parents for case in cases} >= {(1,) * 499, tuple(range(1, 500))}
    assert any([case.nodes for case in run] == [500] * 100 for run in inputs)


def test_the_suite_is_seeded(inputs):
    assert [test.cases for test in suite(0)] == inputs != [test.cases for test in suite(1)]


@pytest.mark.parametrize("seed", range(3))
def test_the_dense_suite_is_valid_and_covers_what_it_says(seed):
    runs = [validate([write_cases(test.cases)], "") for test in suite(seed, dense=True)]
    cases = [Case(tuple(case.parents), case.cuts) for run in runs for case in run]
    assert len(runs) < 50
    assert {case.nodes for case in cases} == set(range(1, 501))
    assert {case.cuts for case in cases} == set(range(501))
    assert {case.parents for case in cases} >= {p for n in range(1, 7) for p in parent_arrays(n)}
    for nodes, rooted_trees in (7, 48), (8, 115):  # OEIS A000081
        graphs = (graph_of(case.parents) for case in cases if case.nodes == nodes)
        assert len({nx.to_nested_tuple(g, 1, canonical_form=True) for g in graphs}) == rooted_trees
