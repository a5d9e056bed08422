import json
import os
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from gameia.package.resources import resource, wrong_solutions
from tests.stress.solutions import C, edited
from tests.support import GAMEIA, all_ended, gameia, linux_only, needs, posix_only

WRONG = wrong_solutions()
PATIENT = ["--shrink-time", 300]  # so that a busy machine changes no result


def stress(folder, name, code, *options, **settings):
    (folder / name).write_text(code, "utf-8")
    return gameia("stress", *PATIENT, *options, f"./{name}", cwd=folder, **settings)


@needs("g++")
def test_a_right_solution_passes(tmp_path):
    done = stress(tmp_path, "a $(b).cpp", resource("solution.cpp"), "--out", "o.in")
    assert done.returncode == 0
    assert int(re.match(r"passed: (\d+) cases", done.stdout)[1]) >= 20_000
    assert "Built as C++17: once with -O2, and once with checks." in done.stdout
    assert os.listdir(tmp_path) == ["a $(b).cpp"]


@pytest.mark.parametrize(
    ("name", "smallest", "clue"),
    [
        ("twin_leaves.py", "1\n6 2\n1 2 2 3 5\n", "under another numbering"),
        ("colour_classes.py", "1\n6 2\n1 1 1 2 2\n", "even with K = N"),
        ("a_cut_for_each_pair.py", "1\n2 0\n1\n", "only when K is exactly 0; with 1 it is right"),
        pytest.param("stale_pairs.cpp", "2\n2 0\n1\n1 0\n\n", "passes alone", marks=needs("g++")),
    ],
)
def test_a_wrong_solution_is_shrunk_and_not_spoilt(name, smallest, clue, tmp_path):
    done = stress(tmp_path, name, WRONG[name], "--out", "o.in")
    assert (done.returncode, (tmp_path / "o.in").read_text()) == (1, smallest)
    assert done.stdout.startswith("wrong answer")
    assert smallest in done.stdout
    assert clue in " ".join(done.stdout.split())
    assert re.search("Expected output:.*Actual output:.*gameia play o.in --case", done.stdout, re.S)
    assert not re.search("pairs|matching|odd|perfect", done.stdout)


def test_why_explains_and_the_command_plays(tmp_path):
    report = stress(tmp_path, "s.py", WRONG["twin_leaves.py"], "--why").stdout
    assert "branches of odd size" in report
    numbers, arguments = re.search(r"echo (.*) \| gameia play - (.*)", report).groups()
    (tmp_path / "a.in").write_text(numbers)
    played = gameia("play", "a.in", "--terminal", *arguments.split(), cwd=tmp_path).stdout
    assert "You play Bob" in played
    assert "(6)" in played


@linux_only
@needs("gcc")
def test_a_crash_by_luck_for_people_and_programs(tmp_path):
    code = edited(C, "below[501]", "below[500]")
    text = " ".join(stress(tmp_path, "s.c", code).stdout.split())
    assert text.startswith(
        "crash: the checked build stopped it It stopped at line 10 of s.c: for (v"
    )
    assert "only by luck" in text
    assert json.loads(stress(tmp_path, "s.c", code, "--json").stdout) == {
        "file": "./s.c",
        "verdict": "crash",
        "input": f"1\n500 0\n{' '.join('1' * 499)}\n",
        "line": 10,
        "clues": ["size"],
    }


@needs("gcc")
def test_freopen_is_named_only_when_it_is_there_and_nothing_was_read(tmp_path):
    reopening = edited(C, "int main() {", 'int main() {\n    freopen("in.txt", "r", stdin);')
    assert "Line 4 has a freopen" in stress(tmp_path, "s.c", reopening).stdout
    assert "freopen" not in stress(tmp_path, "s.c", "int main() { return 0; }").stdout


def test_a_command_with_a_relative_path_runs_elsewhere(tmp_path):
    (tmp_path / "s.py").write_text("open('litter', 'w'); print('\\x1b[2Jalice')")
    done = gameia("stress", "--", sys.executable, "s.py", "--seed", "--", cwd=tmp_path)
    assert done.stdout.startswith("wrong format")
    assert "\x1b" not in done.stdout
    assert os.listdir(tmp_path) == ["s.py"]


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        pytest.param("s.cpp", [], "compile error", marks=needs("g++")),
        pytest.param("s.java", [], "compile error", marks=needs("javac")),
        ("s.py", [], "compile error"),
        ("s.py", ["--sanitize"], "for C and C++"),
        ("s.c", ["--std", "c++14"], "no standard of this source's language"),
        ("s.c", ["--std", "-O3"], "--std"),
        ("s.py", ["--out", "s.py"], "would replace the input"),
        ("s.py", ["--out", "o", "--csv", "./o"], "the same file"),
        ("s.py", ["--time-limit", "nan"], "seconds above 0"),
        ("s.py", ["--out", "absent/o.in"], "absent/o.in: No such file"),
        ("s.rs", [], "after --"),
    ],
)
def test_refusals(name, options, cause, tmp_path):
    done = stress(tmp_path, name, "int main( { \x1b[2J", *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "\x1b" not in done.stderr


def test_what_is_missing_is_named(tmp_path):
    no_path = os.environ | {"PATH": "", "CC": ""}
    assert "compiler is missing" in stress(tmp_path, "s.c", "", env=no_path).stderr
    assert "No such file" in gameia("stress", "absent.cpp").stderr
    assert "no such program" in gameia("stress", "--", "absent-program").stderr
    assert "either a SOURCE" in gameia("stress").stderr


@posix_only
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGQUIT", "SIGHUP", "SIGKILL"])
@pytest.mark.parametrize("subject", [["--", "sleep", "99"], ["s.c"], ["s.c", "t.c"]], ids=str)
def test_stopping_the_tester_leaves_nothing_behind(name, subject, tmp_path):
    """The solution sleeps, or else its compiler does."""
    (scratch := tmp_path / "scratch").mkdir()
    for source in "s.c", "t.c":
        (tmp_path / source).touch()
    environment = os.environ | {"TMPDIR": str(scratch), "CC": "sh -c 'sleep 99; :'"}
    command = [*GAMEIA, "stress", "--time-limit", "99", *subject]
    streams = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}

    def heed_all():  # a test run in the background starts with some ignored
        for number in signal.SIGINT, signal.SIGQUIT, signal.SIGHUP:
            signal.signal(number, signal.SIG_DFL)

    with subprocess.Popen(
        command, env=environment, cwd=tmp_path, preexec_fn=heed_all, **streams
    ) as tester:
        names = []
        while "sleep" not in names:
            time.sleep(0.01)
            with suppress(psutil.Error):
                children = psutil.Process(tester.pid).children(recursive=True)
                names = [child.name() for child in children]
        tester.send_signal(number := getattr(signal, name))
        try:
            assert tester.communicate(timeout=30)[1] == b""
        finally:
            tester.kill()
    assert tester.returncode == (-number if name == "SIGKILL" else 128 + number)
    assert all_ended(children)
    assert os.listdir(scratch) == []


def test_python_that_parses_but_does_not_compile(tmp_path):
    done = stress(tmp_path, "s.py", "\nreturn 1", "--json")
    assert done.returncode == 2
    assert json.loads(done.stdout) == {
        "file": "./s.py",
        "verdict": "compile error",
        "input": None,
        "line": 2,
        "clues": [],
    }


@linux_only
def test_the_report_survives_an_out_file_that_cannot_be_written(tmp_path):
    done = stress(tmp_path, "s.py", "pass", "--out", "/dev/full")
    assert (done.returncode, done.stderr) == (2, "gameia: /dev/full: No space left on device\n")
    assert done.stdout.startswith("wrong format")
