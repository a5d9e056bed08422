import itertools

import pytest

from gameia import Position
from gameia.cli.main import main
from gameia.proof import verify
from gameia.proof.search import Search
from tests import literal


@pytest.mark.parametrize("nodes", range(1, 9))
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


def test_a_broken_theorem_is_a_finding(monkeypatch, capsys):
    theorem = verify.winner_and_parities
    monkeypatch.setattr(verify, "winner_and_parities", lambda tree, cuts: theorem(tree, cuts + 1))
    assert main(["verify", "--up-to", "4"]) == 1
    *_, row, first, last = capsys.readouterr().out.splitlines()
    assert row.split() == ["4", "2", "1", "1"]
    assert first.endswith("K = 0")
    assert last == "The theorem FAILS on some of 5 trees."
