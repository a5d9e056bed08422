import networkx as nx

from tests.literal import trees
from tests.support import gameia


def row_by_networkx(nodes):
    matchings = [len(nx.bipartite.maximum_matching(nx.Graph(e))) if e else 0 for e in trees(nodes)]
    return [nodes, len(matchings), matchings.count(nodes), 0]


def test_the_table():
    done = gameia("verify", "--up-to", 14)
    _, *rows, last = done.stdout.splitlines()
    expected = [row_by_networkx(nodes) for nodes in range(1, 15)]
    assert [list(map(int, row.split())) for row in rows] == expected
    assert (done.returncode, last) == (0, "The theorem holds on all 5447 trees.")


def test_a_size_that_cannot_finish_is_refused():
    done = gameia("verify", "--up-to", 30)
    assert (done.returncode, done.stdout) == (2, "")
    assert "found '30'; expected a whole number (1 to " in done.stderr
