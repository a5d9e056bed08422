"""The judges' own tools take the packages."""

import os
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from gameia.package.resources import resource
from gameia.package.wrong import wrong_solutions
from tests.cases.test_subtasks import SCORES
from tests.format.test_strict import FAULTS
from tests.support import gameia, needs


def written(folder, layout, *options):
    assert gameia("package", folder / "gameia", "--layout", layout, *options).returncode == 0
    return folder / "gameia"


def tool(*words, cwd, **variables):
    environment = os.environ | {"TMPDIR": str(cwd.parent), **variables}
    done = subprocess.run(words, cwd=cwd, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


@pytest.fixture
def quick(tmp_path, monkeypatch):
    """Puts a bare Python in the place of these, which the tools start thousands of times."""
    (folder := tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(folder), prepend=os.pathsep)

    def replace(*names):
        for name in names:
            (folder / name).write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} -S "$@"\n')
            (folder / name).chmod(0o755)

    return replace


@needs("g++")
@needs("pypy3")
def test_kattis_verifies_it_with_no_warning(tmp_path, quick):
    """This one runs every solution on PyPy."""
    quick("python3")  # for the grader
    pytest.importorskip("problemtools")
    parts = ["config", "data", "graders", "submissions", "validators"]
    verify = [sys.executable, "-m", "problemtools.verifyproblem", "-e", ".", "-p", *parts]
    output = tool(*verify, cwd=written(tmp_path, "kattis"))
    assert "0 errors, 0 warnings" in output
    assert (output.count("OK: AC"), output.count("OK: WA")) == (2, len(wrong_solutions()))


@needs("g++")
def test_kattis_gives_the_wrong_solutions_their_scores(tmp_path, quick):
    quick("python3", "pypy3")
    pytest.importorskip("problemtools")
    parts = ["config", "data", "graders", "submissions"]
    verify = [sys.executable, "-m", "problemtools.verifyproblem", "-e", ".", "-p", *parts]
    output = tool(*verify, cwd=written(tmp_path, "kattis", "--subtasks"))
    assert "0 errors, 0 warnings" in output
    found = re.findall(r"(\w+)\.(?:py|cpp) .* OK: (?:AC \((\d+)\)|WA)", output)
    scores = {name: int(score or 0) for name, score in found}
    assert len(scores) == 1 + len(wrong_solutions()), output
    assert {name: scores[name] for name in SCORES} == SCORES


@needs("g++")
@needs("javac")
def test_bapctools_runs_it_with_no_warning(tmp_path, quick):
    quick("pypy3")
    pytest.importorskip("bapctools")
    bt = Path(sys.executable).with_name("bt")
    options = {"cwd": written(tmp_path, "icpc"), "HOME": str(tmp_path)}
    output = tool(bt, "validate", "--no-bar", **options) + tool(bt, "run", "--no-bar", **options)
    assert [line for line in output.splitlines() if "WARN" in line or "ERROR" in line] == []
    assert (output.count(" AC "), output.count(" WA ")) == (3, len(wrong_solutions())), output


def test_its_validator_rejects_what_ours_does(tmp_path):
    pytest.importorskip("checktestdata")
    (validator := tmp_path / "validate.ctd").write_text(resource("validate.ctd"))

    def accepts(text):
        command = [sys.executable, "-m", "checktestdata", validator]
        return subprocess.run(command, input=text.encode(), capture_output=True).returncode == 0

    assert accepts("1\n1 500\n\n")
    assert [text for text, _ in FAULTS if accepts(text)] == []
