import os
import re
import signal
import subprocess
import sys
import time

import psutil
import pytest

from gameia.package.layouts import resource, wrong_solutions
from gameia.stress.verdict import Verdict
from tests.support import GAMEIA, gameia, needs, posix_only

WRONG = wrong_solutions()
PATIENT = ["--time-limit", 30, "--shrink-time", 60]  # so that a busy machine changes no result


def stress(folder, name, code, *options, **settings):
    (folder / name).write_text(code, "utf-8")
    done = gameia("stress", *PATIENT, *options, f"./{name}", cwd=folder, **settings)
    if done.returncode != 2:
        assert len([verdict for verdict in Verdict if verdict in done.stdout]) == 1
    return done


@needs("g++")
def test_a_right_solution_passes(tmp_path):
    done = stress(tmp_path, "a $(b).cpp", resource("solution.cpp"), "--out", "o.in")
    assert done.returncode == 0
    assert "--sanitize" in done.stdout
    assert int(re.match(r"passed: (\d+) cases", done.stdout)[1]) >= 20_000
    assert os.listdir(tmp_path) == ["a $(b).cpp"]


@pytest.mark.parametrize(
    ("name", "smallest"),
    [
        ("twin_leaves.py", "1\n6 2\n1 2 2 3 5\n"),
        ("colour_classes.py", "1\n6 2\n1 1 1 2 2\n"),
        pytest.param("stale_pairs.cpp", "2\n2 0\n1\n1 0\n\n", marks=needs("g++")),
    ],
)
def test_a_wrong_solution_is_shrunk_and_explained(name, smallest, tmp_path):
    done = stress(tmp_path, name, WRONG[name], "--out", "o.in")
    assert (done.returncode, (tmp_path / "o.in").read_text()) == (1, smallest)
    assert done.stdout.startswith("wrong answer")
    assert smallest in done.stdout
    assert re.search(
        "Expected output:.*Alice\n\nActual output:.*Bob\n\n.*Alice wins", done.stdout, re.S
    )


def test_a_command_with_a_relative_path_runs_elsewhere(tmp_path):
    (tmp_path / "s.py").write_text("open('litter', 'w'); print('\\x1b[2Jalice')")
    done = gameia("stress", "--", sys.executable, "s.py", "--seed", "--", cwd=tmp_path)
    assert done.stdout.startswith("wrong format")
    assert "\x1b" not in done.stdout
    assert os.listdir(tmp_path) == ["s.py"]


@needs("gcc")
def test_the_sanitizers_find_an_overflow_in_c(tmp_path):
    code = """#include <stdio.h>
        int parent[2];
        int main(void) {
            int t, n, k;
            for (scanf("%d", &t); t--; puts(n == 2 ? "Bob" : "Alice")) {
                scanf("%d %d", &n, &k);
                for (int i = 2; i <= n; i++) { scanf("%d", &k); parent[i - 1] = k; }
            }
        }"""
    done = stress(tmp_path, "s.c", code, "--sanitize")
    assert done.stdout.startswith("crash")
    assert "index 2 out of bounds" in done.stdout
    assert "1\n3 0\n1 1\n" in done.stdout


@needs("javac")
def test_java_under_any_file_name(tmp_path):
    code = """\ufeff// public class Other \u6811
        class Helper {}
        public class Main { public static void main(String[] a) { System.out.println("Bob"); } }"""
    done = stress(tmp_path, "my-solution.java", code)
    assert done.stdout.startswith("wrong format: missing lines")


@pytest.mark.parametrize(
    ("name", "options", "cause"),
    [
        pytest.param("s.cpp", [], "compile error", marks=needs("g++")),
        pytest.param("s.java", [], "compile error", marks=needs("javac")),
        ("s.py", [], "compile error"),
        ("s.py", ["--sanitize"], "for C and C++"),
        ("s.py", ["--out", "s.py"], "would replace the input"),
        ("s.py", ["--time-limit", "nan"], "seconds above 0"),
        ("s.py", ["--out", "absent/o.in"], "absent/o.in: No such file"),
        ("s.rs", [], "after --"),
    ],
)
def test_refusals(name, options, cause, tmp_path):
    done = stress(tmp_path, name, "int main( {", *options)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_what_is_missing_is_named(tmp_path):
    assert (
        "compiler is missing" in stress(tmp_path, "s.c", "", env=os.environ | {"PATH": ""}).stderr
    )
    assert "No such file" in gameia("stress", "absent.cpp").stderr
    assert "no such program" in gameia("stress", "--", "absent-program").stderr
    assert "either a SOURCE" in gameia("stress").stderr


@posix_only
@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_stopping_the_tester_leaves_nothing_behind(number, tmp_path):
    command = [*GAMEIA, "stress", "--time-limit", "99", "--", "sleep", "99"]
    environment = os.environ | {"TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, env=environment, stderr=subprocess.PIPE) as tester:
        while not (children := psutil.Process(tester.pid).children()):
            time.sleep(0.01)
        tester.send_signal(number)
        assert tester.communicate(timeout=30)[1] == b""
    assert tester.returncode == 128 + number
    assert not any(child.is_running() for child in children)
    assert os.listdir(tmp_path) == []


def test_python_that_parses_but_does_not_compile(tmp_path):
    assert "compile error" in stress(tmp_path, "s.py", "return 1").stderr


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_the_report_survives_an_out_file_that_cannot_be_written(tmp_path):
    done = stress(tmp_path, "s.py", "pass", "--out", "/dev/full")
    assert (done.returncode, done.stderr) == (2, "gameia: /dev/full: No space left on device\n")
    assert done.stdout.startswith("wrong format")
    assert "freopen" in done.stdout
