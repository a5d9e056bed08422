import pytest

from gameia.cases.shapes import SHAPES
from tests.support import SAMPLE, gameia


def test_the_default_is_a_valid_full_file_that_its_seed_decides():
    first, again, other = (gameia("generate", "--seed", seed).stdout for seed in (1, 1, 2))
    assert first == again != other
    assert gameia("validate", stdin=first).stdout.startswith("valid: standard input, T = 100,")


def test_options():
    done = gameia("generate", "--shape", "binary", "--nodes", 6, "--cuts", 9, "--cases", 2)
    assert done.stdout == "2\n" + "6 9\n1 1 2 2 3\n" * 2
    assert gameia("generate", "--nodes", 1, "--cuts", 0, "--cases", 1).stdout == "1\n1 0\n\n"


@pytest.mark.parametrize(("matching", "winner"), [("perfect", "Bob\n"), ("near-miss", "Alice\n")])
def test_a_large_tree(matching, winner):
    text = gameia("generate", "--matching", matching, "--nodes", 10**5, "--cuts", 10**5).stdout
    assert gameia("solve", stdin=text).stdout == winner


def test_help_lists_the_shapes():
    assert set(SHAPES) <= set(gameia("generate", "--help").stdout.split())


@pytest.mark.parametrize(
    "options", [["--nodes", 0], ["--shape", "ring"], ["--nodes", 5, "--matching", "perfect"]]
)
def test_refusals(options):
    done = gameia("generate", *options)
    assert (done.returncode, done.stdout) == (2, "")


def test_validate_goes_through_all_its_files(tmp_path):
    (tmp_path / "bad.in").write_text("0")
    done = gameia("validate", "bad.in", SAMPLE, cwd=tmp_path)
    assert [line.partition(":")[0] for line in done.stdout.splitlines()] == ["invalid", "valid"]
    assert done.returncode == 1
    done = gameia("validate", "absent.in", SAMPLE, cwd=tmp_path)
    assert (done.returncode, done.stdout[:6]) == (2, "valid:")


def test_validate_tells_a_finding_from_bad_usage():
    assert gameia("validate", stdin="1\n501 0\n").returncode == 1
    assert gameia("validate", "absent.in").returncode == 2
