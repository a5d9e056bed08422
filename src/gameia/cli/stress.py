"""`gameia stress`."""

import math
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from gameia.cases.suite import suite
from gameia.cli.files import Kind, Output
from gameia.cli.options import add_seed, whole_number
from gameia.cli.progress import Progress
from gameia.cli.report import report_failure, report_pass
from gameia.format.limits import JUDGE_MIB, JUDGE_SECONDS
from gameia.format.reader import Reader
from gameia.format.source import chunks
from gameia.format.writer import write_cases
from gameia.game.errors import InvalidDataError
from gameia.game.message import Message
from gameia.stress.runner import Runner
from gameia.stress.solution import NATIVE, Solution, from_command, from_source
from gameia.stress.stress import Failure, find_failure, shrink
from gameia.stress.verdict import Verdict
from gameia.system.streams import PatientFile
from gameia.words.language import _

EXAMPLES = """\
  gameia stress solution.cpp
  gameia stress --sanitize --out failing.in solution.cpp
  gameia stress -- node solution.js"""

SANITIZE_TIP = "\n\nA bad index can go unnoticed. To look for one, run again with --sanitize."


def configure(parser: ArgumentParser) -> None:
    parser.description = _(
        "Test a solution, and shrink the input that it fails on.\n\n"
        "Give a C, C++, Python or Java source, or any command after `--`.\n"
        "The solution runs with your rights: this is no sandbox."
    )
    parser.usage = "%(prog)s [options] (SOURCE | -- COMMAND ...)"
    parser.set_defaults(command=[])
    add = parser.add_argument
    add("source", metavar="SOURCE", nargs="?", help=_("a .c, .cpp, .py or .java file"))
    add("--out", metavar="FILE", help=_("write the smallest failing input here"))
    add_seed(parser)
    add(
        "--time-limit",
        metavar="S",
        type=_seconds,
        help=f"seconds a run (default: {JUDGE_SECONDS}, doubled for Java and Python)",
    )
    add(
        "--memory-limit",
        metavar="MIB",
        type=whole_number(range(1, 10**6 + 1)),
        default=JUDGE_MIB,
        help=_("MiB a run, besides room for Java or Python itself (default: %(default)s)"),
    )
    add(
        "--shrink-time",
        metavar="S",
        type=_seconds,
        default=15,
        help=_("seconds to spend on shrinking at most (default: %(default)s)"),
    )
    add("--sanitize", action="store_true", help=_("build C or C++ with memory and overflow checks"))


def run(options: Namespace) -> int:
    if (options.source is None) == (not options.command):
        raise InvalidDataError("expected either a SOURCE, or a command after --")
    if options.out is not None:
        output = Output(
            options.out,
            Kind(Message("an input in the judge format"), _is_input),
            options.command or [options.source],
        )
    with TemporaryDirectory(prefix="gameia-", ignore_cleanup_errors=True) as name:
        command, runtime = _solution(options, Path(name))
        seconds = options.time_limit or JUDGE_SECONDS * runtime.time_factor
        runner = Runner(command, Path(name), seconds, options.memory_limit + runtime.extra_mib)
        try:
            found = _test(runner, options)
        finally:
            runner.kill_strays()
    tip = SANITIZE_TIP if options.source and runtime is NATIVE else ""
    if isinstance(found, Counter):
        print(report_pass(found, runner, options.seed) + tip)
        return 0
    try:
        if options.out is not None:
            output.write(write_cases(found.cases))
    finally:  # neither the file nor the report is lost to a fault in the other
        print(
            report_failure(found) + tip * (found.unsteady or found.result.verdict is Verdict.CRASH)
        )
    return 1


def _solution(options: Namespace, folder: Path) -> Solution:
    if not options.command:
        source = Path(options.source)
        return from_source(source, folder, options.memory_limit, sanitize=options.sanitize)
    if options.sanitize:
        raise InvalidDataError("--sanitize is for C and C++ sources, not for a command")
    return from_command(options.command)


def _test(runner: Runner, options: Namespace) -> Failure | Counter[str]:
    with Progress(" cases", None) as progress:
        found = find_failure(runner, suite(options.seed), progress.advance)
    if isinstance(found, Counter):
        return found
    with Progress(" tries at shrinking", None) as progress:
        return shrink(runner, found, options.shrink_time, progress.advance)


def _is_input(path: str) -> bool:
    try:
        with PatientFile(path) as file:
            Reader(chunks(file), path, titled=False).winners()
    except InvalidDataError:
        return False
    return True


def _seconds(word: str) -> float:
    with suppress(ValueError):
        if 0 < float(word) < math.inf:
            return float(word)
    raise ArgumentTypeError(f"found {word!r}; expected a number of seconds above 0")
