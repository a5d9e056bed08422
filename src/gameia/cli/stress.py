"""`gameia stress`."""

import gc
import json
import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, BooleanOptionalAction, Namespace
from pathlib import Path

from gameia.cli.files import Output
from gameia.cli.options import UsageError, add_seed, seconds, whole_number
from gameia.cli.progress import Progress
from gameia.format.limits import JUDGE_MIB, JUDGE_SECONDS
from gameia.format.writer import write_cases
from gameia.reports import records
from gameia.reports.single import describe_report
from gameia.stress.builders.compiler import CPP, C
from gameia.stress.builders.native import languages_of
from gameia.stress.examine import examine
from gameia.stress.report import Untested, failure_of
from gameia.stress.roster import is_class
from gameia.stress.solution import Settings
from gameia.stress.verdict import Verdict
from gameia.system.streams import expanded
from gameia.words.language import _

EXAMPLES = """\
  gameia stress solution.cpp
  gameia stress --why --out failing.in solution.cpp
  gameia stress --csv class.csv --reports pages class.zip
  gameia stress -- node solution.js"""


def configure(parser: ArgumentParser) -> None:
    parser.description = _(
        "Test a solution, shrink the input that it fails on, and look for the cause.\n\n"
        "Give a C, C++, Python or Java source, or any command after `--`.\n"
        "A class's folder or zip gives a table, with a score for each student.\n"
        "On Linux a source runs confined; elsewhere it has your rights."
    )
    parser.usage = "%(prog)s [options] (SOURCE ... | -- COMMAND ...)"
    parser.set_defaults(command=[])
    add = parser.add_argument
    add(
        "sources",
        metavar="SOURCE",
        nargs="*",
        help=_("a .c, .cpp, .py or .java file, a folder or a zip"),
    )
    add("--why", action="store_true", help=_("also explain who wins; this gives the theorem away"))
    add("--out", metavar="FILE", help=_("write the smallest failing input here"))
    add("--json", action="store_true", help=_("print a JSON object for each solution"))
    add("--csv", metavar="OUT", help=_("also write the results for a spreadsheet"))
    add("--reports", metavar="DIR", help=_("also write a page for each student, and an index"))
    add("--unconfined", action="store_true", help=_("run sources with your own rights"))
    add_seed(parser)
    add(
        "--time-limit",
        metavar="S",
        type=seconds,
        help=_(
            "CPU seconds a run (default: {limit}, doubled for Java and Python)", limit=JUDGE_SECONDS
        ),
    )
    add(
        "--memory-limit",
        metavar="MIB",
        type=whole_number(range(1, 10**6 + 1)),
        default=JUDGE_MIB,
        help=_(
            "MiB a run, besides room for Java or Python itself (default: {limit})", limit=JUDGE_MIB
        ),
    )
    add(
        "--shrink-time",
        metavar="S",
        type=seconds,
        default=Settings().shrink_seconds,
        help=_(
            "a last stop for shrinking and for the experiments (default: {limit})",
            limit=Settings().shrink_seconds,
        ),
    )
    add(
        "--std",
        metavar="STD",
        type=_standard,
        help=_("the standard of C or C++, such as c++14 (default: the first that compiles)"),
    )
    add(
        "--sanitize",
        action=BooleanOptionalAction,
        help=_("insist on the checked build of C and C++, or leave it out"),
    )


def run(options: Namespace) -> int:
    if bool(options.sources) == bool(options.command):
        raise UsageError(_("expected either a SOURCE, or a command after --"))
    gc.set_threshold(100_000)  # the suite is many small tuples, and none of them is garbage
    options.sources = expanded(options.sources)
    settings = Settings(
        options.seed,
        options.time_limit,
        options.memory_limit,
        options.shrink_time,
        options.std,
        options.sanitize,
        not options.unconfined,
    )
    if options.command and options.reports is not None:
        raise UsageError(_("--reports is for sources"))
    if is_class(options.sources) or options.reports is not None:
        from gameia.cli.marking import mark_class

        return mark_class(options, settings)
    return _test_one(options, settings)


def _test_one(options: Namespace, settings: Settings) -> int:
    inputs = options.command or options.sources
    languages = [] if options.command else languages_of(Path(inputs[0]).suffix)
    if not languages and (options.sanitize or options.std):
        raise UsageError(_("--sanitize and --std are for C and C++ sources"))
    if options.std and (CPP if "++" in options.std else C) not in languages:
        raise UsageError(_("{name} is no standard of this source's language", name=options.std))
    out = None if options.out is None else Output(options.out, inputs)
    sheet = None if options.csv is None else Output(options.csv, inputs)
    if out and sheet and os.path.realpath(options.out) == os.path.realpath(options.csv):
        raise UsageError(_("--out and --csv name the same file"))
    with Progress(_(" runs"), None) as progress:
        report = examine(options.command or inputs[0], settings, progress.advance)
    saved = None
    try:
        if out and (failure := failure_of(report)):
            out.write(write_cases(failure.run.cases))
            saved = options.out
        if sheet:
            sheet.write(records.single_sheet(report))
    finally:  # the report is not lost to a fault in a file
        if options.json:
            print(json.dumps(records.record(report)))
        if isinstance(report, Untested):
            print(f"gameia: {describe_report(report)}", file=sys.stderr)
        elif not options.json:
            print(describe_report(report, saved, why=options.why))
    return {Verdict.PASSED: 0, Verdict.COMPILE_ERROR: 2, Verdict.NOT_TESTED: 2}.get(
        report.verdict, 1
    )


def _standard(word: str) -> str:
    """A bare year is one of C++."""
    if not re.fullmatch(r"((c|gnu)(\+\+)?)?\d\w", name := word.lower()):
        raise ArgumentTypeError(
            _("found {word!r}; expected a standard such as c++14 or c11", word=word)
        )
    return f"gnu++{name}" if name[0].isdigit() else name
