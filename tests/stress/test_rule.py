"""A verdict depends on what a program does: not on its comments, its speed or its classmates."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from gameia.package.resources import resource
from gameia.stress.clues import NothingRead
from gameia.stress.examine import examine
from gameia.stress.runtimes import PYTHON
from tests.stress.solutions import PATIENT, C, edited, marks_of, report_on
from tests.stress.test_roster import saved
from tests.support import linux_only, needs

pytestmark = [needs("g++"), linux_only, pytest.mark.usefixtures("few_inputs")]

BITS = edited(C, "<stdio.h>", "<bits/stdc++.h>")
HDU = edited(
    C,
    *("<stdio.h>", "<stdio.h>\n#include <string.h>", "below", "index", "int main", "void main"),
    *("return 0;", "", "int cases = 0, n = 0, k = 0, v;", "int cases, v; __int64 n = -1, k = -1;"),
    *('"%d %d"', '"%I64d %I64d"'),
)
LARGE = "static volatile char all[70 << 20]; for (v = 0; v < 70 << 20; v += 4096) all[v] = 1;"
CORPUS = {
    "standard.cpp": (BITS, "passed"),
    "dialect.cpp": (HDU, "passed"),
    "dialect.c": (HDU, "passed"),
    "wrong.c": (edited(C, "k + 1 >= odd", "k >= odd"), "wrong answer"),
    "overrun.c": (edited(C, "below[501]", "below[500]"), "crash"),
    "large.cpp": (edited(BITS, "return 0;", f"{LARGE} return 0;"), "memory limit"),
    "broken.cpp": (edited(C, "int odd = 0;", "int odd = 0"), "compile error"),
}
LOOK_ALIKES = """
// the index (from 1); typedef long __int64; void main() { return; } gets(s); freopen(
/* #include <bits\\stdc++.h> unsigned __int64(x) */
const char *text = "void main() { return; } using __int64 = int; index(%I64d) #define _int64";
#ifdef LOCAL
typedef long long __int64;
void main() {}
#endif
"""
WORK = "for (volatile int step = 0; step < 2 * n * n; step = step + 1) {}\n        puts("


def in_a_namespace(code, name):
    """C has none, so there the work moves into a function."""
    head, body = re.split(r"\n(?=int up)", code)
    kind = "void" if "void main" in code else "int"
    if name.endswith(".c"):
        return f"{head}\n{body.replace('main', 'work')}{kind} main() {{ work(); }}\n"
    return f"{head}\nnamespace mine {{\n{body}}}\n{kind} main() {{ mine::main(); }}\n"


CHANGES = [
    lambda code, name: code,
    lambda code, name: code,
    lambda code, name: edited(code, "int odd = 0", "// 誠\n int odd = 0"),
    lambda code, name: code + LOOK_ALIKES,
    lambda code, name: edited(code, "int up[", "void helper(void) { return; }\nint up["),
    in_a_namespace,
    lambda code, name: edited(code, "odd", "link", "cases", "gets", "up[", "scanf_s["),
    lambda code, name: edited(code, "puts(", WORK),
]


@pytest.mark.parametrize("name", CORPUS)
def test_changes_that_keep_the_meaning_in_one_class_on_a_loaded_machine(name, tmp_path):
    code, verdict = CORPUS[name]
    paths = [tmp_path / f"{at}-{name}" for at in range(len(CHANGES))]
    for path, change in zip(paths, CHANGES, strict=True):
        path.write_text(change(code, name), "gbk")  # where 誠 ends in a backslash
    with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as load:
        try:
            reports = [marked.best for marked in marks_of(tmp_path, shrink_seconds=0).values()]
        finally:
            load.kill()
    assert [report.verdict for report in reports] == [verdict] * len(paths)


def test_a_python_solutions_neighbours_hide_no_module(tmp_path):
    (tmp_path / "mine.py").write_text(resource("solution.py").replace("__main__", "mine"))
    for name in "queue.py", "psutil.py":
        (tmp_path / name).write_text("raise SystemExit(1)")
    assert report_on(tmp_path, "s.py", "import queue, psutil, mine").verdict == "passed"


@pytest.mark.parametrize("helper", ["a", "z"])
def test_a_row_shows_the_program_and_not_its_helper(helper, tmp_path):
    python, c = "LIMIT = 500  # no input, and no stdin", "int limit(void) { return 500; }"
    programs = {
        "wrong/m.py": "open(0).read(); print('Alice')",
        "broken/m.py": "print(",
        "crashes/m.py": "import missing",
        "silent/m.c": "int main() {}",
        "unlinked/m.c": "int limit(void); int main() { return limit(); }",
    }
    helpers = {n.replace("/m", f"/{helper}"): c if n[-1] == "c" else python for n in programs}
    marks = marks_of(saved(tmp_path, programs | helpers), shrink_seconds=0)
    assert [Path(one.best.name).stem for one in marks.values()] == ["m"] * len(programs)


def test_a_mark_does_not_depend_on_how_far_shrinking_got(tmp_path):
    """The largest tree shows this fault first, and it shrinks to one of a few nodes."""
    (tmp_path / "s.c").write_text(edited(C, "2 * odd == n", "2 * odd == n && k != 249"))
    cut_short, whole = (marks_of(tmp_path, shrink_seconds=s)["s.c"].best for s in (0, 300))
    assert whole.result.run.cases[0].nodes <= 8 < cut_short.result.run.cases[0].nodes
    assert cut_short.earned == whole.earned


@pytest.mark.parametrize("printing", ["print('Alice\\n' * int(text.split()[0]))", ""])
def test_to_open_dev_stdin_is_to_read_the_input(printing, tmp_path):
    failure = report_on(tmp_path, "s.py", f"text = open('/dev/stdin').read()\n{printing}").result
    assert not any(isinstance(clue, NothingRead) for clue in failure.clues)


def test_a_runtime_behind_a_wrapper_is_known_before_any_run(tmp_path):
    (script := tmp_path / "s.py").write_text(resource("solution.py"))
    words = ["sh", "-c", f"'{sys.executable}' -S '{script}'; exit"]
    report = examine(words, PATIENT._replace(mib=1), lambda: None)
    assert (report.verdict, report.solution.runtime) == ("passed", PYTHON)
