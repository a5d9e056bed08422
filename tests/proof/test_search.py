import itertools

import networkx as nx
import pytest

from gameia import Analysis, Position
from gameia.cli.main import main
from gameia.proof import openings, positions
from gameia.proof.search import Search
from tests import literal
from tests.support import heavy


@pytest.mark.parametrize("nodes", [*range(1, 7), *heavy(7, 8)])
def test_cuts_needed_by_the_rules_and_when_bob_cuts_only_before_the_game(nodes):
    for edges in literal.trees(nodes):
        needed = Search(nodes, edges).cuts_needed()
        for cuts in range(min(nodes, 4)):
            state = literal.state_of(Position.from_edges(edges, cuts, nodes=range(nodes)))
            expected = literal.bob_wins(state)
            assert (needed is not None and cuts >= needed) == expected
            plans = (p for k in range(cuts + 1) for p in itertools.combinations(state.edges, k))
            starts = (state._replace(edges=state.edges - set(plan), cuts=0) for plan in plans)
            assert any(map(literal.bob_wins, starts)) == expected
    literal.bob_wins.cache_clear()


@pytest.mark.parametrize("nodes", [3, 4, *heavy(5, 6)])
def test_the_search_follows_the_rules_where_the_theorem_does_not_hold(nodes):
    """A search that had the theorem built in would get graphs with cycles wrong."""
    formula_is_wrong = 0
    for graph in nx.graph_atlas_g():
        if len(graph) != nodes or nx.is_forest(graph) or len(graph.edges) > 8:
            continue
        search, edges = Search(nodes, graph.edges), frozenset(map(frozenset, graph.edges))
        matched = 2 * len(nx.max_weight_matching(graph)) == nodes
        for cuts in range(4):
            state = literal.State(edges, frozenset(graph), frozenset(), cuts, "Alice")
            bob = literal.bob_wins(state)
            assert search.bob_wins(2**nodes - 1, 0, cuts, his_turn=False) == bob
            formula_is_wrong += bob != (matched and cuts >= len(edges) - nodes // 2)
    assert formula_is_wrong > 0
    literal.bob_wins.cache_clear()


@pytest.mark.parametrize("cuts", [98, 99, 100, 451, 10**30])
def test_no_number_of_cuts_is_taken_for_a_loss_or_a_win(cuts):
    assert Search(4, [(0, 1), (1, 2), (2, 3)]).bob_wins(15, 0, cuts, his_turn=False)
    assert not Search(4, [(0, 1), (0, 2), (0, 3)]).bob_wins(15, 0, cuts, his_turn=False)


@pytest.mark.parametrize(
    "call",
    [
        lambda: Search(31, []),
        lambda: Search(-1, []),
        lambda: Search(2, [(0, 2)]),
        lambda: Search(2, [(-1, 1)]),
        lambda: Search(2, []).bob_wins(4, 0, 0, his_turn=True),
        lambda: Search(2, []).bob_wins(3, 1, 0, his_turn=True),
        lambda: Search(2, []).bob_wins(3, 0, -1, his_turn=True),
    ],
)
def test_the_search_checks_what_it_is_given(call):
    with pytest.raises(ValueError, match="nodes"):
        call()


def test_a_broken_theorem_is_a_finding(monkeypatch, capsys):
    theorem = openings.winner_and_parities
    monkeypatch.setattr(openings, "winner_and_parities", lambda tree, cuts: theorem(tree, cuts + 1))
    assert main(["verify", "--up-to", "4"]) == 1
    *_, row, last = capsys.readouterr().out.splitlines()
    assert row.split() == ["4", "2", "1", "1"]
    assert last == "The theorem FAILS, first on this position: parents=1.1.2&cuts=0&v=1"


@pytest.mark.parametrize("member", ["winning_nodes", "winning_cuts"])
def test_a_broken_rating_is_a_finding(member, monkeypatch, capsys):
    monkeypatch.setattr(Analysis, member, frozenset())
    assert main(["verify", "--up-to", "3", "--positions"]) == 1
    assert "FAILS" in capsys.readouterr().out


def test_every_forest_is_listed_once():
    assert [len(list(positions.forests(n))) for n in range(1, 9)] == [1, 2, 3, 6, 10, 20, 37, 76]
    graphs = [nx.Graph(edges) for edges in positions.forests(6)]
    assert not any(itertools.starmap(nx.is_isomorphic, itertools.combinations(graphs, 2)))
