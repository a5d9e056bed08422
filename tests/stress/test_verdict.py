"""The verdict on what both builds did."""

import pytest

from gameia.cases.suite import SAMPLE
from gameia.stress.supervisor import Breach, Ending
from gameia.stress.verdict import Outcome, judge, run_of

RIGHT = Ending(0, None, 0.0, 0, "Bob\nAlice\n", "", True)
ENDINGS = {
    "right": RIGHT,
    "wrong": RIGHT._replace(output="Bob\nBob\n"),
    "crash": RIGHT._replace(status=1),
    "slow": RIGHT._replace(broken=Breach.CPU),
    "large": RIGHT._replace(broken=Breach.MEMORY),
    "deep": RIGHT._replace(status=1, errors="AddressSanitizer: stack-overflow"),
    "no start": RIGHT._replace(status=1, errors="Shadow memory range interleaves"),
}


@pytest.mark.parametrize(
    ("plain", "checked", "verdict", "shown"),
    [
        ("right", "right", "passed", 0),
        ("right", "crash", "crash", 1),
        ("right", "wrong", "wrong answer", 1),
        ("right", "slow", "not tested", 1),
        ("right", "large", "passed", 0),
        ("right", "deep", "passed", 0),
        ("right", "no start", "passed", 0),
        ("wrong", "right", "wrong answer", 0),
        ("wrong", "wrong", "wrong answer", 0),
        ("wrong", "crash", "crash", 1),
        ("wrong", "no start", "wrong answer", 0),
        ("slow", "slow", "time limit", 0),
        ("slow", "deep", "crash", 1),
        ("large", "right", "memory limit", 0),
    ],
)
def test_both_builds(plain, checked, verdict, shown):
    outcome = Outcome(*(run_of(tuple(SAMPLE), ENDINGS[name]) for name in (plain, checked)))
    assert judge(outcome).verdict == verdict
    assert judge(outcome).run is outcome[shown]
