import os
import select
import signal
import subprocess
import sys
import time

import psutil
import pytest

from tests.support import GAMEIA, SAMPLE, gameia, posix_only


def test_file_and_standard_input():
    for done in [
        gameia("solve", SAMPLE),
        gameia("solve", stdin=SAMPLE.read_bytes()),
        gameia("solve", "-", stdin=SAMPLE.read_bytes()),
    ]:
        assert (done.returncode, done.stdout, done.stderr) == (0, "Bob\nAlice\n", "")


@pytest.mark.heavy
def test_an_input_of_many_chunks():
    done = gameia("solve", stdin="600000\n" + "4 1\n1 2 3\n2 0\n1\n3 9\n1 1\n" * 200_000)
    assert done.stdout == "Bob\nBob\nAlice\n" * 200_000


def test_no_winner_unless_all_is_valid():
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
def test_typed_winners_come_at_once(typed):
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


@posix_only
def test_a_pause_on_a_non_blocking_pipe_is_not_the_end():
    reading, writing = os.pipe()
    os.set_blocking(reading, False)
    with subprocess.Popen([*GAMEIA, "solve"], stdin=reading, stdout=subprocess.PIPE) as process:
        os.write(writing, b"1 12 5 1 2 3 4 5 6 7 8 9 10 1")
        while select.select([reading], [], [], 0)[0] and process.poll() is None:
            time.sleep(0.01)
        while psutil.Process(process.pid).status() == psutil.STATUS_RUNNING:
            time.sleep(0.01)  # until it asks for more, or takes the pause for the end
        os.write(writing, b"0")
        os.close(writing)
        assert process.communicate()[0] == b"Alice\n"
    os.close(reading)


@posix_only
@pytest.mark.parametrize("command", [["solve"], ["explain", "--json"]])
def test_no_output_is_lost_in_a_full_non_blocking_pipe(command, tmp_path):
    (file := tmp_path / "a.in").write_text("20000" + " 1 0" * 20_000)
    reading, writing = os.pipe()
    os.set_blocking(writing, False)
    with subprocess.Popen([*GAMEIA, *command, file], stdout=writing) as process:
        while select.select([], [writing], [], 0)[1] and process.poll() is None:
            time.sleep(0.01)
        os.close(writing)
        with open(reading, "rb") as pipe:
            assert pipe.read().count(b"Alice") == 20_000
    assert process.returncode == 0
