import json
import os
import platform
import re
import signal
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial
from textwrap import indent

import psutil
import pytest

from gameia.package.resources import resource
from gameia.package.wrong import wrong_solutions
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
    assert done.stdout.partition("This compiler lacks")[0].count("\n") == 1
    assert "C++17, with checks" in done.stdout
    assert os.listdir(tmp_path) == ["a $(b).cpp"]


@pytest.mark.parametrize(
    ("name", "smallest", "clue"),
    [
        ("twin_leaves.py", "1\n8 3\n1 1 2 1 4 5 7\n", "two leaves as children"),
        ("colour_classes.py", "1\n6 2\n1 1 1 2 2\n", "nodes are at an even depth"),
        ("a_cut_for_each_pair.py", "1\n2 0\n1\n", "K is at least N/2."),
        pytest.param("stale_pairs.cpp", "2\n2 0\n1\n1 0\n\n", "passes alone", marks=needs("g++")),
    ],
)
def test_a_wrong_solution_is_shrunk_and_not_spoilt(name, smallest, clue, tmp_path):
    done = stress(tmp_path, name, WRONG[name], "--out", "o.in")
    assert (done.returncode, (tmp_path / "o.in").read_text()) == (1, smallest)
    assert done.stdout.startswith("wrong answer")
    assert indent(smallest.strip(), "  ") in done.stdout
    assert clue in " ".join(done.stdout.partition("\n\n")[0].split())
    assert ("gameia play o.in --as" in done.stdout) == name.endswith(".py")
    assert done.stdout.count("\n") <= 24
    assert not re.search("pairs|matching|odd|perfect", done.stdout)


def test_why_explains_and_the_command_plays(tmp_path):
    report = stress(tmp_path, "s.py", WRONG["twin_leaves.py"], "--why").stdout
    assert "branches of odd size" in report
    numbers, arguments = re.search(r"echo (.*) \| gameia play - (.*)", report).groups()
    (tmp_path / "a.in").write_text(numbers)
    played = gameia("play", "a.in", "--terminal", *arguments.split(), cwd=tmp_path).stdout
    assert "You play Bob" in played
    assert "(8)" in played


@linux_only
@needs("gcc")
def test_a_crash_by_luck_for_people_and_programs(tmp_path):
    code = edited(C, "below[501]", "below[500]")
    text = " ".join(stress(tmp_path, "s.c", code).stdout.split())
    assert text.startswith("crash: Line 10: An index is outside its array.")
    assert "Line 10 of s.c: for (v" in text
    assert "--out FILE saves all" in text
    assert "only by luck" in text
    assert json.loads(stress(tmp_path, "s.c", code, "--json").stdout) == {
        "file": "./s.c",
        "student": "s.c",
        "verdict": "crash",
        "input": f"1\n500 0\n{' '.join('1' * 499)}\n",
        "line": 10,
        "clues": ["size"],
        "mistake": None,
        "complete": True,
    }


OUTSIDE_MESSAGES = [
    ("s.c", edited(C, "int odd = 0;", "int odd = 0；"), "Line 7: .* full-width", "error"),
    ("s.cpp", edited(C, "return 0;", "return n；"), "Line 14: .* full-width", "error"),
    ("s.py", "print（1)", "Line 1: .* full-width", "U+FF08"),
    ("s.java", "class A { int a； }", "Line 1: .* full-width", "illegal character"),
    ("s.py", "[][0]", "Line 1: An index is outside", "IndexError"),
    ("s.py", "def f(): n += 1\nf()", "Line 1: A variable is used before", "UnboundLocalError"),
    ("s.py", "{}[0]", "Line 1: It stopped with KeyError", "KeyError: 0"),
]


@needs("g++")
@needs("javac")
@pytest.mark.parametrize(("name", "code", "meaning", "original"), OUTSIDE_MESSAGES, ids=range(7))
def test_an_outside_message_comes_below_its_meaning(name, code, meaning, original, tmp_path):
    done = stress(tmp_path, name, code)
    text = " ".join((done.stdout + done.stderr).split())
    assert re.search(f"{meaning}.*{re.escape(original)}", text)


@needs("g++")
@pytest.mark.skipif(platform.machine() != "x86_64", reason="needs x86-64")
def test_a_stack_switch_for_a_32_bit_judge(tmp_path):
    switch = 'char *top = 0; __asm__("movl %0, %%esp" :: "r"(top));'
    done = stress(tmp_path, "s.cpp", edited(C, "int main() {", "int main() {\n" + switch))
    assert "Line 4: This sets up the stack on a 32-bit judge" in done.stderr


def test_every_form_says_when_the_last_stop_was_reached(tmp_path):
    def run(*options):
        code = WRONG["twin_leaves.py"]
        return stress(tmp_path, "s.py", code, "--shrink-time", 1e-9, *options).stdout

    (tmp_path / "t.py").touch()
    assert json.loads(run("--json", "--csv", "o.csv"))["complete"] is False
    for text in run(), run("t.py", "--unconfined"), (tmp_path / "o.csv").read_text("utf-8"):
        assert "reached its --shrink-time" in " ".join(text.split())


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
    assert "gcc is missing; to get it, run: " in stress(tmp_path, "s.c", "", env=no_path).stderr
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
        "student": "s.py",
        "verdict": "compile error",
        "input": None,
        "line": 2,
        "clues": [],
        "mistake": None,
        "complete": True,
    }


@linux_only
def test_the_report_survives_an_out_file_that_cannot_be_written(tmp_path):
    done = stress(tmp_path, "s.py", "pass", "--out", "/dev/full")
    assert (done.returncode, done.stderr) == (2, "gameia: /dev/full: No space left on device\n")
    assert done.stdout.startswith("wrong format")


def test_a_file_in_the_current_folder_hides_no_module_from_the_tester(tmp_path):
    (tmp_path / "random.py").write_text("print('Bob')")
    assert gameia("stress", "random.py", cwd=tmp_path).stdout.startswith("wrong format")


@posix_only
def test_a_parent_that_ignores_its_children_changes_nothing(tmp_path):
    (tmp_path / "s.py").write_text("raise SystemExit(3)")
    ignoring = partial(signal.signal, signal.SIGCHLD, signal.SIG_IGN)
    assert "exit status 3" in gameia("stress", tmp_path / "s.py", preexec_fn=ignoring).stdout
