"""`gameia solve` against the yardsticks, as whole processes."""

import filecmp
import os
import sys

from benchmarks.inputs import many_cases, one_tree
from benchmarks.measure import (
    GAMEIA,
    HERE,
    SCRATCH,
    clock,
    compiled,
    duration,
    header,
    medians,
    peak_mib,
    process,
    row,
)

LARGE = 30_000_000
INPUTS = {
    "10^8 nodes in cases of 2 to 500": lambda: many_cases(2, 500, 8000, 50),
    "the same with CRLF": lambda: many_cases(2, 500, 8000, 50, b"\r\n"),
    "10^7 cases of 2 to 14 nodes": lambda: many_cases(2, 14, 200_000, 50),
    "10^8 nodes in cases of 1,000 to 10,000": lambda: many_cases(1000, 10_000, 364, 50),
    "3 x 10^7 nodes: path": lambda: one_tree("path", LARGE),
    "3 x 10^7 nodes: random": lambda: one_tree("random", LARGE),
    "3 x 10^7 nodes: wide": lambda: one_tree("wide", LARGE),
    "3 x 10^7 nodes: deep near miss": lambda: one_tree("deep", LARGE, "near-miss"),
}


def main():
    buffered, scanf = (
        compiled(HERE / "yardsticks" / f"{name}.cpp") for name in ("buffered", "scanf")
    )
    slow = [[scanf], [sys.executable, HERE / "yardsticks" / "plain.py"]]
    header("Input", "gameia", "Buffered C++", "Piped", "On one core", "scanf", "Python", "Peak")
    for name, make in INPUTS.items():
        file, ours, theirs = make(), SCRATCH / "ours.out", SCRATCH / "theirs.out"
        process(GAMEIA, "solve", file, out=ours)()
        once = []
        for command in [buffered], *slow:
            once.append(clock(process(*command, file=file, out=theirs)))
            assert filecmp.cmp(ours, theirs, shallow=False), command
        programs = [GAMEIA, "solve"], [buffered]
        runs = [process(*p, file=file, piped=piped) for piped in (False, True) for p in programs]
        runs += [
            process("taskset", "-c", min(os.sched_getaffinity(0)), *p, file=file) for p in programs
        ]
        own, cpp, own_piped, cpp_piped, own_alone, cpp_alone = medians(runs, 9)
        ratios = [
            cpp / own,
            cpp_piped / own_piped,
            cpp_alone / own_alone,
            once[1] / own,
            once[2] / own,
        ]
        cells = [f"{ratio:.{2 if ratio < 5 else 0}f}x" for ratio in ratios]
        row(name, own, *cells, f"{peak_mib(GAMEIA, 'solve', file):.0f} MiB")

    file = many_cases(500, 500, 100, 1)
    runs = [process(GAMEIA, "solve", file), process(sys.executable, "-c", "import argparse")]
    own, bare = medians(runs, 41)
    print(
        f"\nThe judge's maximum, 100 x 500: {duration(own)}, which is {own / bare:.2f} times "
        f'`python -c "import argparse"`, in {peak_mib(GAMEIA, "solve", file):.0f} MiB.'
    )
