"""Clocks, and tables in Markdown."""

import os
import shutil
import statistics
import subprocess
import sys
import sysconfig
import time
from pathlib import Path

HERE = Path(__file__).parent
SCRATCH = HERE.parent / "build" / "benchmarks"
SCRATCH.mkdir(parents=True, exist_ok=True)
GAMEIA = shutil.which("gameia", path=sysconfig.get_path("scripts"))

# As in a user's shell: bytecode is cached and output is buffered.
for name in "PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED":
    os.environ.pop(name, None)

# A child's peak starts from its parent's size, so the parent is a bare interpreter.
PEAK = (
    "import os, sys; child = os.posix_spawn(sys.argv[1], sys.argv[1:], os.environ);"
    "print(os.wait4(child, 0)[2].ru_maxrss, file=sys.stderr)"
)


def output_of(command, **options):
    return subprocess.run(command, check=True, capture_output=True, text=True, **options).stdout


def clock(function):
    start = time.perf_counter()
    function()
    return time.perf_counter() - start


def median(function, runs=5):
    return statistics.median(clock(function) for _ in range(runs))


def medians(functions, runs):
    """The functions take turns, so that a slow spell of the machine falls on all alike."""
    rounds = [[clock(function) for function in functions] for _ in range(runs)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def process(*command, file=os.devnull, piped=False, status=0, out=os.devnull):
    """A function that runs a whole process, with `file` as its standard input or piped to it."""

    errors = subprocess.DEVNULL if status else None

    def run():
        with open(file, "rb") as stdin, open(out, "wb") as stdout:
            feeder = piped and subprocess.Popen(["cat"], stdin=stdin, stdout=subprocess.PIPE)
            source = feeder.stdout if feeder else stdin
            done = subprocess.run(
                list(map(str, command)), stdin=source, stdout=stdout, stderr=errors
            )
            if feeder:
                feeder.communicate()
        assert done.returncode == status, command

    return run


def peak_mib(*command):
    launcher = [sys.executable, "-S", "-c", PEAK, *map(str, command)]
    done = subprocess.run(launcher, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    return int(done.stderr) / (1 << 20 if sys.platform == "darwin" else 1024)


def compiled(source):
    program = SCRATCH / Path(source).stem
    subprocess.run(["g++", "-O2", "-w", "-o", program, source], check=True)
    return program


def duration(seconds):
    unit, scale = ("s", 1) if seconds >= 1 else ("ms", 1e3) if seconds >= 1e-3 else ("µs", 1e6)
    return f"{seconds * scale:.{1 if seconds * scale < 10 else 0}f} {unit}"


def row(*cells):
    print(
        "|", " | ".join(duration(c) if isinstance(c, float) else c for c in cells), "|", flush=True
    )


def header(*cells):
    row(*cells)
    row("---", *["---:"] * (len(cells) - 1))
