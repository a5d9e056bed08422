"""Marking a class: the table, the scores, the spreadsheet and the pages."""

import csv
import io
import json
import os
import re
import signal
import subprocess
from urllib.parse import unquote

import pytest
from wcwidth import wcswidth

from gameia.cli import marking
from gameia.cli.main import main
from gameia.package.resources import resource
from gameia.package.wrong import wrong_solutions
from tests.stress.solutions import C, edited, marks_of
from tests.stress.test_roster import saved, zipped
from tests.support import GAMEIA, gameia, needs, posix_only

WRONG = wrong_solutions()
FILES = {
    "2/张三.py": WRONG["colour_classes.py"] + "# </pre><script>alert(1)</script>\n",
    "10/queue.py": "print('Bob')",
    "10/right.py": "import queue\n" + resource("solution.py").replace("from __future__", "# "),
    "=1+1.py": "x = 1\nprint(",
    "index.docx": "",
    "李&四.py": WRONG["cuts_ignored.py"],
}
ROWS = [
    ("2", "15", "wrong answer"),
    ("10", "100", "passed"),
    ("=1+1.py", "0", "compile error"),
    ("index.docx", "0", "not tested"),
    ("李&四.py", "25", "wrong answer"),
]


def stress(*arguments, **options):
    """Where nothing confines, a class needs the flag. Wine counts a busy machine as CPU time."""
    flags = ["--time-limit", "20", *["--unconfined"] * (not marking.can_confine())]
    return gameia("stress", *flags, *arguments, **options)


@pytest.fixture(scope="module")
def marked(tmp_path_factory):
    folder = saved(tmp_path_factory.mktemp("class"), FILES)
    return folder, stress(".", "--csv", "out.csv", "--reports", "pages", cwd=folder)


@pytest.mark.xdist_group("class")
def test_the_table(marked):
    header, *rows, _, total = marked[1].stdout.splitlines()
    assert (marked[1].returncode, total) == (1, "1 of 5 students passed. 1 could not be tested.")
    assert [tuple(re.split("  +", row)[:3]) for row in rows] == ROWS
    columns = {wcswidth(row[: row.index(one[2])]) for row, one in zip(rows, ROWS, strict=True)}
    assert columns == {header.index("verdict")}
    assert "nodes are at an even depth" in rows[0]
    assert "right.py (best of 2)" in rows[1]


@pytest.mark.xdist_group("class")
def test_the_spreadsheet(marked):
    assert (marked[0] / "out.csv").read_bytes().startswith(b"\xef\xbb\xbffile,")
    with open(marked[0] / "out.csv", encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    assert [(row["student"].lstrip("'"), row["score"], row["verdict"]) for row in rows] == ROWS
    assert rows[2]["student"] == "'=1+1.py"
    assert (rows[0]["file"][-5:], rows[0]["nodes"], rows[0]["clues"]) == ("张三.py", "6", "tree")


@pytest.mark.xdist_group("class")
def test_the_pages(marked):
    files = (marked[0] / "pages").iterdir()
    pages = {file.stem.partition("-")[0]: file.read_text("utf-8") for file in files}
    assert set(pages) == {"index", "index.docx", "__1_1.py", "2", "10", "_李_四.py"}
    assert "<mark>print(</mark>" in pages["__1_1.py"]
    assert re.findall(r"(\d+) / \d\d<", pages["_李_四.py"]) == ["0", "0", "25", "0", "0"]
    assert "<svg" in pages["2"]
    assert "&lt;script&gt;" in pages["2"]
    assert not re.search("<script|李|right.py|perfect matching", pages["2"])
    assert "K does not matter" in pages["index"]
    link = re.search('href="([^"]*)">李&amp;四.py<', pages["index"])[1]
    assert (marked[0] / "pages" / unquote(link)).exists()


def test_again_keeps_the_coachs_additions_and_takes_no_output_for_a_student(tmp_path):
    arguments = [".", "--csv", "out.csv", "--reports", "pages", "--why", "--lang", "zh"]
    saved(tmp_path, {"a.py": WRONG["two_nodes_only.py"], "b.rar": ""})
    first = stress(*arguments, cwd=tmp_path)
    with open(tmp_path / "out.csv", "a") as file:
        file.write("late,passed\n")
    second, third = (stress(*arguments, cwd=tmp_path) for _ in range(2))
    assert first.stdout == second.stdout == third.stdout
    assert ("out.1.csv" in second.stderr, third.stderr) == (True, "")
    assert (tmp_path / "out.1.csv").read_bytes().count(b"late,passed") == 1
    assert "完美匹配" in (tmp_path / "pages" / "a.py.html").read_text("utf-8")


def test_json_has_each_file_of_a_zip(tmp_path):
    files = {"2/a.c": "", "2/b.py": WRONG["colour_classes.py"], "3/": ""}
    (tmp_path / "c.zip").write_bytes(zipped(files))
    done = stress("--json", "c.zip", cwd=tmp_path, env=os.environ | {"CC": "absent-compiler"})
    row = stress("c.zip", cwd=tmp_path, env=os.environ | {"CC": "absent-compiler"}).stdout
    assert "a.c was not tested: the variable CC names no program" in row
    records = [*map(json.loads, done.stdout.splitlines())]
    assert [(one["file"], one["student"], one["verdict"], one["score"]) for one in records] == [
        (os.path.join("c.zip", "2", "a.c"), "2", "not tested", None),
        (os.path.join("c.zip", "2", "b.py"), "2", "wrong answer", 15),
        (os.path.join("c.zip", "3"), "3", "not tested", 0),
    ]


@needs("g++")
def test_scores(tmp_path):
    files = {
        "alice.c": edited(C, '"Bob"', '"Alice"'),
        "no_k.c": edited(C, " && k + 1 >= odd", ""),
        "short.c": edited(C, "below[501]", "below[500]"),
        "one.c": edited(C, "2 * odd == n", "(2 * odd == n || (n == 1 && k == 0))"),
    }
    marks = marks_of(saved(tmp_path, files), seconds=20)
    scores = {name: one.best.score for name, one in marks.items()}
    assert scores == {"alice.c": 0, "no_k.c": 25, "short.c": 80, "one.c": 25}


def test_a_missing_compiler_costs_no_student_a_mark(tmp_path):
    saved(tmp_path / "c", {"a.c": C, "b.docx": ""})
    options = {"cwd": tmp_path, "env": os.environ | {"CC": "no-such-compiler"}}
    rows = stress("c", "--csv", "o.csv", "--reports", "p", **options).stdout.splitlines()[1:3]
    assert [row.split()[1] for row in rows] == ["-", "0"]
    with open(tmp_path / "o.csv", encoding="utf-8-sig", newline="") as file:
        assert [row["score"] for row in csv.DictReader(file)] == ["", "0"]
    assert "<strong>- / 100" in (page := (tmp_path / "p" / "a.c.html").read_text("utf-8"))
    assert re.findall(r">(\S+) / \d\d<", page) == ["-"] * 5


@posix_only
def test_ctrl_c_keeps_what_is_done(tmp_path):
    saved(tmp_path / "c", {"a.rar": "", "b.py": "while True: pass"})
    words = [
        "stress",
        "c",
        "--csv",
        "o.csv",
        "--reports",
        "p",
        "--time-limit",
        "99",
        "--unconfined",
    ]
    with subprocess.Popen([*GAMEIA, *words], cwd=tmp_path, stdout=subprocess.PIPE) as process:
        assert b"a.rar" in process.stdout.readline() + process.stdout.readline()
        process.send_signal(signal.SIGINT)
        assert b"Stopped after 1 of 2 students" in process.communicate()[0]
    assert process.returncode == 130
    assert (tmp_path / "o.csv").read_bytes().count(b"\n") == 2
    assert sorted(os.listdir(tmp_path / "p")) == ["a.rar.html", "index.html"]


def test_where_nothing_confines_a_class_needs_consent(tmp_path, monkeypatch, capfd):
    folder = str(saved(tmp_path, {"a.rar": "", "b.rar": ""}))
    monkeypatch.setattr(marking, "can_confine", lambda: False)
    assert main(["stress", folder]) == 2
    assert "--unconfined" in capfd.readouterr().err
    assert main(["stress", folder, "--unconfined"]) == 1
    monkeypatch.setattr("os.isatty", lambda stream: stream != 1)
    for answer, status in ("\n", 2), ("y\n", 1):
        monkeypatch.setattr("sys.stdin", io.StringIO(answer))
        assert main(["stress", folder]) == status


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["2", "absent"], "absent: No such file"),
        (["empty"], "found no student"),
        (["bad.zip"], "bad.zip: the zip is damaged"),
        (["2", "--why"], "for one solution"),
        ([".", "--csv", "=1+1.py"], "would replace the input"),
        (["2", "--reports", "=1+1.py"], "File exists"),
    ],
)
def test_refusals(arguments, cause, tmp_path):
    done = stress(*arguments, cwd=saved(tmp_path, FILES | {"empty/.x": "", "bad.zip": ""}))
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
