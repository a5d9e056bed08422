"""What an output may replace, through both commands that write one."""

import pytest

from tests.support import SAMPLE, gameia

COMMANDS = {
    "svg": (["explain", SAMPLE, "--case", 1, "--svg"], '<?xml version="1.0"?>\n<svg></svg>'),
    "input": (["stress", "wrong.py", "--out"], "1\r\n2 0\r\n1\r\n"),
}


@pytest.fixture(params=COMMANDS.values(), ids=COMMANDS)
def command(request, tmp_path):
    """A function that writes to a path, and a file of the kind that it writes."""
    (tmp_path / "wrong.py").write_text("pass")
    arguments, own_kind = request.param
    return lambda path: gameia(*arguments, path, cwd=tmp_path), own_kind


@pytest.mark.parametrize("empty", [False, True])
def test_an_empty_file_or_one_of_its_kind_is_replaced(command, empty, tmp_path):
    write, own_kind = command
    (tmp_path / "p.txt").write_text("" if empty else own_kind)
    assert write("p.txt").stderr == write("new.txt").stderr == ""
    assert (tmp_path / "p.txt").read_text() == (tmp_path / "new.txt").read_text() != ""
    assert {path.name for path in tmp_path.iterdir()} == {"p.txt", "new.txt", "wrong.py"}


@pytest.mark.parametrize(
    "content", [b"int main() {}", b"Notes\n1 1 0", b"<html><svg/></html>", b"\xff\0\1", b"1 2 3"]
)
def test_any_other_file_is_kept(command, content, tmp_path):
    (tmp_path / "mine.cpp").write_bytes(content)
    done = command[0]("mine.cpp")
    assert (done.returncode, done.stdout) == (2, "")
    assert "so it is not replaced" in done.stderr
    assert (tmp_path / "mine.cpp").read_bytes() == content


def test_a_read_only_file_is_kept(command, tmp_path):
    (tmp_path / "p.txt").touch(0o444)
    assert "read-only" in command[0]("p.txt").stderr
    assert (tmp_path / "p.txt").read_text() == ""


@pytest.mark.parametrize("path", ["p.txt/", "p.txt/.", "absent/", "absent/../p.txt/"])
def test_a_path_that_ends_like_a_folder_is_no_file(command, path, tmp_path):
    (tmp_path / "p.txt").touch()
    assert command[0](path).returncode == 2
    assert (tmp_path / "p.txt").read_text() == ""
    assert not (tmp_path / "absent").exists()
