import os
import signal
import subprocess
import sys

import pytest

from tests.support import GAMEIA, SAMPLE, gameia, posix_only


def test_file_and_standard_input():
    for done in [
        gameia("solve", SAMPLE),
        gameia("solve", stdin=SAMPLE.read_bytes()),
        gameia("solve", "-", stdin=SAMPLE.read_bytes()),
    ]:
        assert (done.returncode, done.stdout, done.stderr) == (0, "Bob\nAlice\n", "")


def test_an_input_of_many_chunks():
    done = gameia("solve", stdin="600000\n" + "4 1\n1 2 3\n2 0\n1\n3 9\n1 1\n" * 200_000)
    assert done.stdout == "Bob\nBob\nAlice\n" * 200_000


def test_no_verdict_unless_all_is_valid():
    done = gameia("solve", stdin="2\n2 1\n1\n3 1\n1 3\n")
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr == (
        "gameia: standard input, line 5, case 2: "
        "found 3; expected the parent of node 3 of 3 (1 to 2)\n"
    )


@pytest.mark.parametrize(("name", "cause"), [("absent.in", "No such file"), (".", "folder")])
def test_a_path_that_is_no_file(name, cause, tmp_path):
    done = gameia("solve", name, cwd=tmp_path)
    assert done.returncode == 2
    assert done.stderr.startswith(f"gameia: {name}: ")
    assert cause in done.stderr


@pytest.fixture
def typed():
    """`gameia solve` at a terminal, and a function that types."""
    keyboard, terminal = os.openpty()
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*GAMEIA, "solve"], stdin=terminal, **pipes) as process:
        yield process, lambda keys: os.write(keyboard, keys)
        process.kill()
    os.close(keyboard)
    os.close(terminal)


@posix_only
def test_typed_verdicts_come_at_once(typed):
    process, press = typed
    press(b"2\n2 1\n1\n")
    assert process.stdout.readline() == b"Bob\n"
    press(b"1 0\n")
    assert process.communicate(timeout=20) == (b"Alice\n", b"")
    assert process.returncode == 0


@posix_only
def test_ctrl_c_is_quiet(typed):
    process, press = typed
    press(b"2\n2 1\n1\n")
    process.stdout.readline()
    process.send_signal(signal.SIGINT)
    assert process.communicate(timeout=20) == (b"", b"")
    assert process.returncode == 130


@posix_only
def test_a_closed_pipe_is_quiet():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run([*GAMEIA, "solve", SAMPLE], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (done.returncode, done.stderr) == (141, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_reported():
    with open("/dev/full", "wb") as full:
        done = subprocess.run([*GAMEIA, "solve", SAMPLE], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"gameia: No space left on device\n")
