"""Every other command, as a whole process."""

import shutil

from benchmarks.inputs import generated, many_cases, one_tree
from benchmarks.measure import GAMEIA, SCRATCH, header, median, process, row
from tests.support import SAMPLE


def main():
    def time(label, *arguments, runs=5, status=0):
        row(label, median(process(GAMEIA, *arguments, status=status), runs))

    full = many_cases(500, 500, 100, 1)
    header("Command", "Time")
    time("`--version`", "--version")
    time("`solve`, the sample", "solve", SAMPLE)
    time("the same in Chinese", "solve", "--lang", "zh", SAMPLE)
    time("`explain`, the sample", "explain", SAMPLE)
    time("`explain`, 100 x 500 nodes", "explain", full)
    time("`explain`, 1,000 x 12 nodes", "explain", generated("--nodes", 12, "--cases", 1000))
    time(
        "the same in Chinese", "explain", "--lang", "zh", generated("--nodes", 12, "--cases", 1000)
    )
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
    for nodes in 6, 8:
        time(
            f"`verify --up-to {nodes} --positions`",
            "verify",
            "--up-to",
            nodes,
            "--positions",
            runs=1,
        )
    time("`generate`", "generate")
    time("`generate --cases 10000`", "generate", "--cases", 10_000, runs=1)
    time("`generate --nodes 10000000`", "generate", "--nodes", 10**7, runs=1)
    time("`validate`, 100 x 500 nodes", "validate", full)

    for layout in "kattis", "kattis --subtasks", "hydro", "hydro --subtasks", "fps":
        shutil.rmtree(SCRATCH / "gameia", ignore_errors=True)
        (SCRATCH / "gameia.zip").unlink(missing_ok=True)
        options = ["--layout", *layout.split(), "--zip"]
        time(f"`package {' '.join(options)}`", "package", SCRATCH / "gameia", *options, runs=1)
    time("`play --terminal`, to the first prompt", "play", "--terminal", SAMPLE)
