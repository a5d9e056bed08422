import copy
import dataclasses
import pickle
import random

import networkx as nx
import numpy as np
import pandas as pd
import pytest

from gameia import Cut, Game, IllegalMoveError, InvalidDataError, Move, Position
from gameia.game.position import numbered
from tests import literal

PATH = Position.from_parents([1, 2, 3], cuts=1)


def painted(colour):
    graph = nx.path_graph(2)
    graph.nodes[0]["painted"] = colour
    return graph


def test_random_games_follow_the_literal_rules():
    rng = random.Random(1)
    for seed in range(200):
        tree = nx.relabel_nodes(nx.random_labeled_tree(rng.randint(1, 12), seed=seed), str)
        position = Position.from_networkx(tree, cuts=3)
        edges = frozenset(map(frozenset, tree.edges))
        state = literal.State(edges, frozenset(tree), frozenset(), 3, "Alice")
        while state.unpainted:
            assert position.outcome is None
            if state.cuts and state.edges and rng.random() < 0.3:
                edge = rng.sample(rng.choice(position.edges), 2)
                position, state = position.cut(*edge), literal.cut(state, edge)
            else:
                node = rng.choice(sorted(state.unpainted))
                position, state = position.paint(node), literal.paint(state, node)
            assert literal.state_of(position) == state
            assert position.black == set(tree) - state.unpainted - state.white
            assert Position.from_networkx(position.to_networkx()) == position
        assert position.outcome == ("Alice" if state.white else "Bob")


def test_equal_however_it_was_built():
    played = PATH.paint(1).play(Move(2, ((3, 2),)))
    built = Position.from_edges([(4, 3), (2, 1)], cuts=0, black=[1, 2])
    assert played == built == pickle.loads(pickle.dumps(played)) == copy.deepcopy(built)
    assert hash(played) == hash(built)


def test_every_part_of_a_position_tells_it_apart():
    edges = [(1, 2), (2, 3)]
    changes = [{}, {"white": [1]}, {"black": [1]}, {"turn": "Bob"}, {"nodes": [1, 2, 3, 4]}]
    positions = [Position.from_edges(edges, 0, **change) for change in changes]
    positions += [Position.from_edges(edges, 1), Position.from_edges([(1, 2), (1, 3)], 0)]
    assert len(set(positions)) == len(positions)
    assert positions[0] != "a position"


def test_immutable():
    parents = np.array([1, 2, 3], "u4")
    position = Position.from_parents(parents, cuts=1)
    parents[2] = 1
    position.paint(np.int64(1)).cut(1, 2)
    assert position == PATH


@pytest.mark.parametrize("name", ["cuts", "turn", "white", "edges", "links", "_state"])
def test_nothing_can_be_set_or_deleted(name):
    with pytest.raises(AttributeError, match="read-only"):
        setattr(PATH, name, 2)
    with pytest.raises(AttributeError, match="read-only"):
        delattr(PATH, name)


def test_only_the_documented_members_are_public_and_none_can_change():
    public = {name: getattr(PATH, name) for name in dir(PATH) if not name.startswith("_")}
    values = {name: value for name, value in public.items() if not callable(value)}
    assert set(values) == {
        "nodes",
        "edges",
        "unpainted",
        "white",
        "black",
        "cuts",
        "turn",
        "outcome",
    }
    assert hash(tuple(values.values()))
    for position in PATH, PATH.cut(1, 2), pickle.loads(pickle.dumps(PATH.cut(1, 2))):
        assert numbered(position).links.readonly
        assert numbered(position).forest.parents.readonly


@pytest.mark.parametrize(
    "build", [lambda: dataclasses.replace(PATH, turn="Alice"), lambda: Position([1, 2, 3], 1)]
)
def test_there_is_no_way_round_the_checks(build):
    with pytest.raises(TypeError):
        build()


def test_containers_that_yield_what_they_hold():
    graph = nx.path_graph([1, 2, 3, 4])
    for edges in graph.edges, np.array(graph.edges), map(frozenset, graph.edges):
        assert (
            Position.from_edges(edges, 1, nodes=graph.nodes, white=pd.Series([], dtype=int)) == PATH
        )
    assert Position.from_edges([(True, "a")], 0, white=[True]).white == {True}


def test_directed_trees_and_overrides():
    graph = PATH.paint(1).to_networkx()
    assert Position.from_networkx(graph, 1, white=[], turn="Alice") == PATH
    assert Position.from_networkx(nx.DiGraph([(2, 1), (2, 3), (4, 3)]), cuts=1) == PATH


@pytest.mark.parametrize(
    ("build", "cause"),
    [
        (lambda: Position.from_edges([(1, 2), (2, 3), (3, 1)], 0), "closes a cycle"),
        (lambda: Position.from_edges([(1, 2), (2, 2)], 0), r"\(2, 2\) closes a cycle"),
        (lambda: Position.from_edges([(1, 1)], 0), "closes a cycle"),
        (lambda: Position.from_edges([(1, 2), (2, 1)], 0), r"\(1, 2\) is repeated"),
        (lambda: Position.from_networkx(nx.MultiGraph([(1, 2), (1, 2)]), 0), "is repeated"),
        (lambda: Position.from_edges([(1, 2)], 0, nodes=[1]), "unknown node 2"),
        (lambda: Position.from_edges([(1, 2)], 0, white=[3]), "unknown node 3"),
        (lambda: Position.from_edges([(1, 2)], 0, white=1), "expected a list"),
        (lambda: Position.from_edges([(1, 2)], 0, white=[1], black=[1]), "both white and black"),
        (lambda: Position.from_edges([(1, 2)], -1), "cuts is -1"),
        (lambda: Position.from_edges([(1, 2)], 0, turn="bob"), "turn is 'bob'"),
        (lambda: Position.from_edges([(1, 2, 3)], 0), "pairs as edges"),
        (lambda: Position.from_edges([([1], 2)], 0), "hashable"),
        (lambda: Position.from_edges([], 0), "no nodes"),
        (lambda: Position.from_parents([1, 3], 0), "parent of node 3 is 3"),
        (lambda: Position.from_parents([1, 0], 0), "parent of node 3 is 0"),
        (lambda: Position.from_networkx(nx.path_graph(2)), "cuts is None"),
        (lambda: Position.from_networkx([(1, 2)], 0), "expected a graph"),
        (lambda: Position.from_edges({"v1": ["v2"], "v2": ["v1"]}, 1), "edges is of type dict"),
        (lambda: Position.from_edges({(0, 0): [(0, 1)]}, 1), "edges is of type dict"),
        (lambda: Position.from_edges(["v1", "v2"], 1), "an edge is of type str"),
        (lambda: Position.from_edges([{"u": 1, "v": 2}], 1), "an edge is of type dict"),
        (lambda: Position.from_edges(pd.DataFrame({"v1": [1], "v2": [2]}), 1), "type DataFrame"),
        (lambda: Position.from_edges(nx.grid_2d_graph(1, 2), 1), "use Position.from_networkx"),
        (lambda: Position.from_edges(np.array([[1, np.nan]]), 1), "missing value"),
        (lambda: Position.from_edges(np.ma.array([[1, 2]], mask=[[0, 1]]), 1), "hashable"),
        (lambda: Position.from_edges([(1, 2)], 0, nodes=pd.DataFrame({1: [], 2: []})), "DataFrame"),
        (lambda: Position.from_edges([(0, 1), (1, 2)], 0, white=[False, False, True]), "mask"),
        (lambda: Position.from_edges([(0, 1)], 0, black=np.array([False, True])), "mask"),
        (lambda: Position.from_edges([(0, 1)], 0, black={0: False, 1: True}), "type dict"),
        (lambda: Position.from_edges([("a", "b"), ("b", "ab")], 0, white="ab"), "is the node"),
        (lambda: Position.from_networkx(painted("White"), 0), "painted='White'"),
        (lambda: Position.from_networkx(painted(True), 0), "painted=True"),
        (lambda: Position.from_edges([(1, None)], 0), "missing value None"),
        (lambda: Position.from_edges([(0, 1), (1, 2)], 0, white=np.array([0, 0, 1])), "mask"),
        (lambda: PATH.play(1), "expected a Move"),
        (lambda: PATH.paint(1).play(Move(2, (2, 3))), "expected a pair"),
    ],
)
def test_bad_data(build, cause):
    with pytest.raises(InvalidDataError, match=cause):
        build()


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: PATH.paint(5), "no node 5"),
        (lambda: PATH.paint(0), "no node 0"),
        (lambda: PATH.paint(True), "no node True"),
        (lambda: PATH.paint([1]), "no node"),
        (lambda: PATH.paint(1).paint(1), "already white"),
        (lambda: PATH.paint(1).paint(2).paint(3), "already black"),
        (lambda: PATH.paint(1).paint(3).paint(1), "game is over"),
        (lambda: PATH.paint(1).paint(3).cut(1, 2), "game is over"),
        (lambda: PATH.cut(1, 3), "no edge"),
        (lambda: PATH.cut(1, 1), "no edge"),
        (lambda: PATH.cut(1, 2).cut(2, 1), "already cut"),
        (lambda: PATH.cut(1, 2).cut(2, 3), "no cut left"),
        (lambda: PATH.play(Move(1, ((2, 3),))), "only Bob cuts"),
        (lambda: Game(PATH, [Move(1), Move(1)]), "already white"),
        (lambda: Game(PATH).play(Cut(1, 4)), "no edge"),
    ],
)
def test_illegal_moves(attempt, cause):
    with pytest.raises(IllegalMoveError, match=cause) as caught:
        attempt()
    assert not isinstance(caught.value, InvalidDataError)
