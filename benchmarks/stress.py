"""`gameia stress`, as a whole process, on the kinds of solution that students bring."""

import os
import shutil
import time
from itertools import cycle, islice
from zipfile import ZipFile

from benchmarks.measure import GAMEIA, SCRATCH, compiled, header, median, medians, process, row
from gameia.package.resources import resource
from gameia.package.wrong import wrong_solutions
from tests.stress.labels import attempts
from tests.stress.solutions import JAVA, C, edited

WRONG = wrong_solutions()
BITS = edited(C, "<stdio.h>", "<bits/stdc++.h>\nusing namespace std;")
CLIMB = "volatile int steps; void climb(int v) { if (++steps, v > 1) climb(up[v]), climb(up[v]); }"
SOURCES = {  # by label: the suffix, the code and the exit status
    "right C": (".c", C, 0),
    "right C++ with `bits/stdc++.h`": (".cpp", BITS, 0),
    "the same with a global `size`, so C++14": (".cpp", BITS.replace("below", "size"), 0),
    "right Java with `Scanner`": (".java", JAVA, 0),
    "right Python": (".py", resource("solution.py"), 0),
    "wrong Python": (".py", WRONG["twin_leaves.py"], 1),
    "wrong Java": (".java", edited(JAVA, "pairs - 1", "pairs"), 1),
    "wrong C++ whose bug needs two cases": (".cpp", WRONG["stale_pairs.cpp"], 1),
    "C++ with an array that is one short": (".cpp", edited(BITS, "below[501]", "below[500]"), 1),
    "exponential C++": (
        ".cpp",
        edited(BITS, "int main", f"{CLIMB} int main", "puts(", "climb(n); puts("),
        1,
    ),
    "C++ that never ends on one small tree": (
        ".cpp",
        edited(BITS, "puts(", "for (volatile int s = n == 5 && odd == 5; s;); puts("),
        1,
    ),
    "C++ that never ends": (
        ".cpp",
        edited(BITS, "puts(", "for (volatile int s = 1; s;); puts("),
        1,
    ),
    "C++ that does not compile": (".cpp", edited(BITS, "odd = 0;", "odd = 0"), 2),
}


def saved(path, code):
    path.write_text(code)
    return path


def settled(cache):
    """Wait for the precompiled headers, which are made after a test."""
    time.sleep(1)
    while list(cache.glob("gameia/headers/*.draft")):
        time.sleep(1)


def against_the_compiler():
    os.environ["XDG_CACHE_HOME"] = str(cache := SCRATCH / "cache")
    header("With `bits/stdc++.h`", "`g++ -O2`", "First run", "Later runs")
    for label, code, status in (
        ("a wrong answer", edited(BITS, "2 * odd == n", "n % 2 == 0", "odd ?", "n / 2 ?"), 1),
        ("a right solution", BITS, 0),
        ("a compile error", edited(BITS, "odd = 0;", "odd = 0"), 2),
    ):
        source = saved(SCRATCH / "solution.cpp", code)
        stress = process(GAMEIA, "stress", source, status=status)
        compiler = process("g++", "-O2", "-w", source, "-o", SCRATCH / "a", status=status // 2)
        shutil.rmtree(cache, ignore_errors=True)
        first = median(stress, 1)
        settled(cache)
        alone, later = medians([compiler, stress], 7)
        row(label, alone, f"{first / alone:.2f}x", f"{later / alone:.2f}x")
    print()


def main():
    against_the_compiler()

    def timed(label, *arguments, status, runs=3):
        row(label, median(process(GAMEIA, "stress", *arguments, status=status), runs))

    header("Solution", "To the report")
    for label, (suffix, code, status) in SOURCES.items():
        timed(label, saved(SCRATCH / f"solution{suffix}", code), status=status)
    wrong = edited(resource("solution.cpp"), "node >= 2", "node >= 2 && node > n - 4")
    built = compiled(saved(SCRATCH / "wrong.cpp", wrong))
    timed("a wrong answer on 6 nodes, built already", "--", built, status=1)

    tried = attempts("seen") | attempts("unseen")
    with ZipFile(archive := SCRATCH / "class.zip", "w") as file:
        for number, (name, attempt) in enumerate(tried.items()):
            file.writestr(f"class/{number}/{name}", attempt["source"])
    _, *outputs = class_of(0)
    timed(f"a zip of the {len(tried)} attempts below", archive, *outputs, status=1, runs=1)
    for students in 30, 300:
        timed(f"a class of {students}", *class_of(students), status=1, runs=1)


def class_of(students):
    """The arguments that mark a class, whose sources are the `SOURCES` in turn."""
    shutil.rmtree(SCRATCH / "class", ignore_errors=True)
    (folder := SCRATCH / "class" / "students").mkdir(parents=True)
    for number, (suffix, code, _) in enumerate(islice(cycle(SOURCES.values()), students)):
        saved(folder / f"{number}{suffix}", code)
    return folder, "--reports", folder.with_name("pages"), "--csv", folder.with_name("class.csv")
