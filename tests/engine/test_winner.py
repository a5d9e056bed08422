import random
import tracemalloc
from array import array

import networkx as nx
import numpy as np
import pandas as pd
import pytest

import gameia
from tests.support import heavy, is_matched, nearly_matched, parent_arrays, true_winner


@pytest.mark.parametrize("nodes", [*range(1, 8), *heavy(8, 9)])
def test_every_parent_array_agrees_with_networkx(nodes):
    needed = nodes // 2 - 1
    for parents in parent_arrays(nodes):
        matched = is_matched(parents)
        for cuts in range(max(0, needed - 1), needed + 3):
            assert gameia.winner(parents, cuts) == (
                "Bob" if matched and cuts >= needed else "Alice"
            )


@pytest.mark.parametrize(
    ("parents", "cuts", "expected"),
    [([1, 2, 2, 3, 5], 2, "Alice"), ([1, 1, 1, 2, 2], 2, "Alice"), ([1, 1, 2], 1, "Bob")],
)
def test_cases_that_published_solutions_get_wrong(parents, cuts, expected):
    assert gameia.winner(parents, cuts) == expected


def test_near_misses():
    rng = random.Random(1)
    for _ in range(200):
        pairs = rng.randint(1, 100)
        parents, cuts = nearly_matched(rng, pairs), max(0, pairs - rng.randint(0, 2))
        assert gameia.winner(parents, cuts) == true_winner(parents, cuts)


def released():
    with memoryview(b"1") as view:
        return view


CONTAINERS = [
    list,
    tuple,
    iter,
    lambda p: np.ma.array(p, "i8"),
    lambda p: pd.Series(p, index=range(2, len(p) + 2), dtype="i8"),
    *(lambda p, code=code: array(code, p) for code in "bhiIlLqQ"),
    *(
        lambda p, kind=kind: np.array(p, kind)
        for kind in ["i1", "u2", "i4", "i8", ">i4", ">u8", "O"]
    ),
    lambda p: np.repeat(np.array(p, "i8"), 2)[::2],
    lambda p: np.array(p[::-1], "i4")[::-1],
    lambda p: np.frombuffer(array("q", p).tobytes(), "i8"),
    lambda p: np.frombuffer(b"." + array("q", p).tobytes(), "i8", offset=1),
]


@pytest.mark.parametrize("container", CONTAINERS)
def test_any_container_of_integers(container):
    assert gameia.winner(container([1, 2, 3]), np.int64(1)) is gameia.Player.BOB
    assert gameia.winner(container([1, 1, 1]), 10**30) is gameia.Player.ALICE
    assert gameia.winner(container([]), 0) is gameia.Player.ALICE
    with pytest.raises(gameia.InvalidDataError, match="parent of node 3 is 3"):
        gameia.winner(container([1, 3, 1]), 1)


@pytest.mark.parametrize("kind", ["i4", "i8"])
def test_arrays_are_not_copied(kind):
    parents = np.arange(1, 20_000, dtype=kind)
    gameia.winner(parents[:1], 0)
    tracemalloc.start()
    assert gameia.winner(parents, 10_000) == "Bob"
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < parents.nbytes / 2


@pytest.mark.parametrize(
    ("parents", "cuts", "cause"),
    [
        ([0], 0, "node 2 is 0; expected 1"),
        ([1, 3, 1, 1], 0, "node 3 is 3"),
        ([1, -1], 0, "node 3 is -1"),
        (np.array([1, -1], "i4"), 0, "node 3 is -1"),
        (np.array([1, 0, -1], "i8")[::2], 0, "node 3 is -1"),
        (array("I", [4 * 10**9]), 0, "node 2 is 4000000000"),
        ([1, 2**32 + 1], 0, "node 3 is 4294967297"),
        ([1, 2**64 + 1], 0, "node 3 is 18446744073709551617"),
        ([1, 1.0], 0, "node 3 is 1.0"),
        (np.ones(2), 0, "node 2"),
        (np.ones((2, 2), "i8"), 0, "has 2 dimensions"),
        (memoryview(np.ones((2, 2), "i8")), 0, "has 2 dimensions"),
        (pd.DataFrame({1: [9], 2: [9], 3: [9]}), 1, "has 2 dimensions"),
        (pd.Series([1, None], dtype="Int64"), 1, "node 3 is <NA>"),
        (np.ma.array([1, 2, 3], mask=[0, 1, 0]), 1, "node 3 is masked"),
        (memoryview(np.array([1], ">i4")), 0, "memoryview that cannot be read"),
        (released(), 0, "memoryview that cannot be read"),
        (pd.Series([1, 1], index=[3, 2]), 0, "index is out of order"),
        ([True, True], 0, "node 2 is True"),
        ([1], np.ma.array(1, mask=True), "cuts is masked"),
        ({2: 1}, 0, "type dict"),
        ("12", 0, "node 2 is '1'"),
        ({1, 2}, 0, "type set"),
        (nx.path_graph([1, 2, 3]), 0, "use Position.from_networkx"),
        (nx.path_graph([1, 2, 3]).nodes, 0, "type NodeView"),
        (np.int64(1), 0, "type int64"),
        (None, 0, "type NoneType"),
        ([1], -1, "cuts is -1"),
        ([1], 0.5, "cuts is 0.5"),
    ],
)
def test_bad_data_names_its_cause(parents, cuts, cause):
    with pytest.raises(gameia.InvalidDataError, match=cause):
        gameia.winner(parents, cuts)
