"""The dense suite catches every mistake that the full one does."""

import pytest

from gameia.cases.suite import suite
from tests.stress.catalogue import MISTAKES


@pytest.mark.parametrize(("seed", "dense"), [(0, False), *((seed, True) for seed in range(5))])
def test_no_mistake_of_the_catalogue_escapes(seed, dense):
    runs = [test.cases for test in suite(seed, dense=dense)]
    assert [name for name, exposes in MISTAKES.items() if not any(map(exposes, runs))] == []


def test_the_catalogue_tells_a_thin_suite_from_a_dense_one():
    runs = [test.cases for test in suite(0)][::5]
    assert sum(not any(map(exposes, runs)) for exposes in MISTAKES.values()) > 100
