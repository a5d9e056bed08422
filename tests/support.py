"""What many tests share: running the command, and trees with independently known winners."""

import itertools
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

import networkx as nx
import psutil
import pytest

ROOT = Path(__file__).parent.parent
SAMPLE = ROOT / "examples" / "sample.in"
GAMEIA = [sys.executable, "-m", "gameia"]

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX processes")
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux")


def needs(program):
    return pytest.mark.skipif(not shutil.which(program), reason=f"{program} is not installed")


def heavy(*values):
    """Parameters that take too long on the uncompiled or the bounds-checked modules."""
    return [pytest.param(value, marks=pytest.mark.heavy) for value in values]


def gameia(*arguments, stdin=b"", **options):
    """Run the command. It may never show a traceback."""
    data = stdin.encode() if isinstance(stdin, str) else stdin
    done = subprocess.run(
        [*GAMEIA, *map(str, arguments)], input=data, capture_output=True, timeout=120, **options
    )
    done.stdout, done.stderr = (
        stream.decode().replace("\r\n", "\n") for stream in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.stderr, done.stderr
    return done


def all_ended(processes):
    """Have these processes ended, once they have had time to?"""

    processes = list(processes)

    def lives(process):
        with suppress(psutil.NoSuchProcess):
            return process.is_running() and process.status() != psutil.STATUS_ZOMBIE

    for _ in range(400):
        if not any(map(lives, processes)):
            return True
        time.sleep(0.05)
    return False


def parent_arrays(nodes):
    return itertools.product(*(range(1, node) for node in range(2, nodes + 1)))


def graph_of(parents):
    graph = nx.Graph([(parent, node) for node, parent in enumerate(parents, 2)])
    graph.add_node(1)
    return graph


def is_matched(parents):
    """Does the tree have a perfect matching? By Hopcroft and Karp's algorithm."""
    graph = graph_of(parents)
    return len(graph) % 2 == 0 and len(nx.bipartite.maximum_matching(graph)) == len(graph)


def true_winner(parents, cuts):
    return "Bob" if is_matched(parents) and cuts >= (len(parents) + 1) / 2 - 1 else "Alice"


def judge_text(cases):
    bodies = (f"{len(p) + 1} {cuts}\n{' '.join(map(str, p))}\n" for p, cuts in cases)
    return f"{len(cases)}\n{''.join(bodies)}"


def nearly_matched(rng, pairs):
    """A tree of pairs, whose last leaf is moved half of the time."""
    parents = [1]
    for first in range(3, 2 * pairs, 2):
        parents += [rng.randint(1, first - 1), first]
    if rng.random() < 0.5:
        parents[-1] = rng.randint(1, len(parents))
    return parents
