import os
import signal
import subprocess

import networkx as nx
import psutil
import pytest

from tests.literal import trees
from tests.support import GAMEIA, all_ended, gameia, posix_only


def row_by_networkx(nodes):
    matchings = [len(nx.bipartite.maximum_matching(nx.Graph(e))) if e else 0 for e in trees(nodes)]
    return [nodes, len(matchings), matchings.count(nodes), 0]


def test_the_table():
    done = gameia("verify", "--up-to", 14)
    _, *rows, last = done.stdout.splitlines()
    expected = [row_by_networkx(nodes) for nodes in range(1, 15)]
    assert [list(map(int, row.split())) for row in rows] == expected
    assert (done.returncode, last) == (0, "The theorem holds on all 5447 trees.")


def test_positions():
    done = gameia("verify", "--up-to", 5, "--positions")
    _, *rows, last = done.stdout.splitlines()
    forests = [graph for graph in nx.graph_atlas_g()[1:] if nx.is_forest(graph)]
    counts = [
        sum(2 * 3**n * (len(f.edges) + 1) for f in forests if len(f) == n) for n in range(1, 6)
    ]
    assert [int(row.split()[1]) for row in rows] == counts
    assert (done.returncode, last) == (0, f"The theorem holds on all {sum(counts)} positions.")
    assert "at most" in gameia("verify", "--up-to", 12, "--positions").stderr


def test_a_size_that_cannot_finish_is_refused():
    done = gameia("verify", "--up-to", 30)
    assert (done.returncode, done.stdout) == (2, "")
    assert "found '30'; expected a whole number (1 to " in done.stderr


@posix_only
@pytest.mark.parametrize(
    ("end", "status", "message"),
    [
        (lambda parent, workers: workers[-1].kill(), 2, b"a worker process died"),
        (lambda parent, workers: parent.terminate(), 143, b""),
        (lambda parent, workers: os.killpg(parent.pid, signal.SIGTERM), 143, b""),
        (lambda parent, workers: os.killpg(parent.pid, signal.SIGINT), 130, b""),
        (lambda parent, workers: parent.kill(), -9, None),
    ],
)
def test_it_ends_quietly_and_with_its_workers(end, status, message):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "start_new_session": True}
    with subprocess.Popen([*GAMEIA, "verify", "--up-to", "18"], **pipes) as parent:
        next(line for line in parent.stdout if line.startswith(b"   13"))
        workers = psutil.Process(parent.pid).children(recursive=True)
        end(parent, workers)
        errors = parent.communicate(timeout=60)[1]
    assert parent.returncode == status
    assert b"Traceback" not in errors
    assert message is None or (message in errors and errors.count(b"\n") == bool(message))
    assert all_ended(workers)
