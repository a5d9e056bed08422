"""Every other command, as a whole process."""

import shutil

from benchmarks.inputs import generated, many_cases, one_tree
from benchmarks.measure import GAMEIA, SCRATCH, compiled, header, median, process, row
from gameia.package.layouts import resource, wrong_solutions
from tests.support import SAMPLE


def saved(name, code):
    (SCRATCH / name).write_text(code)
    return SCRATCH / name


def main():
    def time(label, *arguments, runs=5, status=0):
        row(label, median(process(GAMEIA, *arguments, status=status), runs))

    full, wrong = many_cases(500, 500, 100, 1), wrong_solutions()
    header("Command", "Time")
    time("`--version`", "--version")
    time("`solve`, the sample", "solve", SAMPLE)
    time("`explain`, the sample", "explain", SAMPLE)
    time("`explain`, 100 x 500 nodes", "explain", full)
    time("`explain`, 1,000 x 12 nodes", "explain", generated("--nodes", 12, "--cases", 1000))
    time("`explain --json`, 100 x 500 nodes", "explain", "--json", full)
    for nodes in 500, 2000:
        svg = ["--svg", SCRATCH / "tree.svg"]
        time(f"`explain --svg`, {nodes:,} nodes", "explain", one_tree("caterpillar", nodes), *svg)
    for matching in "perfect", "near-miss":
        large = one_tree("binary", 10**6, matching)
        time(f"`explain`, 10^6 nodes, {matching}", "explain", large, runs=3)
        time(f"`explain --json`, 10^6 nodes, {matching}", "explain", "--json", large, runs=3)
    for nodes in 1, 16, 20:
        time(f"`verify --up-to {nodes}`", "verify", "--up-to", nodes, runs=1 if nodes > 16 else 3)
    time("`generate`", "generate")
    time("`generate --cases 10000`", "generate", "--cases", 10_000, runs=1)
    time("`generate --nodes 10000000`", "generate", "--nodes", 10**7, runs=1)
    time("`validate`, 100 x 500 nodes", "validate", full)

    right = saved("right.cpp", resource("solution.cpp"))
    time("`stress`, right C++, built already", "stress", "--", compiled(right))
    time("`stress`, right C++ source", "stress", right)
    time("`stress`, right Python", "stress", saved("right.py", resource("solution.py")), runs=1)
    bugs = {
        "needs two cases": wrong["stale_pairs.cpp"],
        "needs 6 nodes": resource("solution.cpp").replace("node >= 2", "node >= 2 && node > n - 4"),
        "needs 258 nodes": resource("solution.cpp")
        .replace("int parent", "unsigned char parent")
        .replace('scanf("%d", &parent', 'scanf("%hhu", &parent'),
    }
    for label, code in bugs.items():
        program = compiled(saved("wrong.cpp", code))
        time(f"`stress`, built C++ whose bug {label}", "stress", "--", program, status=1)
    time("`stress`, wrong Python", "stress", saved("w.py", wrong["twin_leaves.py"]), status=1)

    shutil.rmtree(SCRATCH / "gameia", ignore_errors=True)
    (SCRATCH / "gameia.zip").unlink(missing_ok=True)
    time("`package --zip`", "package", SCRATCH / "gameia", "--zip", runs=1)
    time("`play --terminal`, to the first prompt", "play", "--terminal", SAMPLE)
