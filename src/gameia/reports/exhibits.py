"""What bears out a cause, short enough for one screen. The text and the page both show it."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gameia.format.writer import write_cases
from gameia.reports.cause import describe_cause_of, describe_stop
from gameia.reports.clues import tell
from gameia.reports.faults import describe_fault, describe_other_build
from gameia.reports.meanings import meaning_of
from gameia.stress.clues import (
    Constant,
    IgnoresCuts,
    IgnoresTree,
    KnownRule,
    Numbering,
    OneSided,
    OneSize,
    WrongCuts,
    WrongTree,
)
from gameia.stress.report import Coverage, Failure, Tested
from gameia.stress.shrinker import FEW
from gameia.stress.solution import Check, Solution
from gameia.stress.verdict import Cases, Fault, Run, Verdict
from gameia.words.language import _, paragraph
from gameia.words.lists import listed

MOST_LINES, LONGEST_LINE = 7, 76  # of an input or an output
MOST_WARNINGS, GROWTH_ROWS = 2, 3
LONGEST_MESSAGE = 156
ON_THE_RULE = (
    *(KnownRule, Constant, IgnoresTree, IgnoresCuts),
    *(WrongCuts, WrongTree, Numbering, OneSided, OneSize),
)


class Exhibit(NamedTuple):
    prose: str
    lines: Sequence[str] = ()  # to be shown as they are
    is_cut: bool = False  # the failing input, but not all of it


def exhibits_of(report: Tested, failure: Failure) -> Iterator[Exhibit]:
    run, source, (errors, line) = failure.run, report.solution.source, report.trace
    cause = describe_cause_of(report)
    if source and line and line <= len(source.lines):
        place = _("Line {line} of {file}:", line=line, file=source.name)
        yield Exhibit(place, [source.lines[line - 1].strip()[:LONGEST_MESSAGE]])
    if errors:
        yield Exhibit(_("Standard error:"), [error[:LONGEST_MESSAGE] for error in errors])
    if warnings := report.solution.warnings[:MOST_WARNINGS]:
        meanings = dict.fromkeys(meaning_of(text) for line, text in warnings)
        prose = paragraph(*(one for one in meanings if one not in cause), _("The compiler warns:"))
        shown = [_("line {line}: {warning}", line=at, warning=text) for at, text in warnings]
        yield Exhibit(prose, [warning[:LONGEST_MESSAGE] for warning in shown])
    yield _input(run.cases)
    if run.verdict is Verdict.WRONG_FORMAT and run.lines:
        yield Exhibit(_("Its output:"), _shortened(run.lines))
    findings = [
        describe_fault(failure, report.limits) if run.lines and not run.ending.status else "",
        *(tell(clue).finding for clue in failure.clues),
        describe_other_build(failure.outcome),
        describe_stop(report),
    ]
    if prose := paragraph(*(finding for finding in findings if finding not in cause)):
        yield Exhibit(prose)
    if failure.growth and run.fault is Fault.CPU_TIME and failure.growth[-1].ending.seconds > 0.1:
        yield _growth(failure.growth, run, report.limits.seconds)


def is_about_the_winner(failure: Failure) -> bool:
    """Only then do the tree and a game on it help."""
    run = failure.run
    is_plain = all(isinstance(clue, ON_THE_RULE) for clue in failure.clues)
    return run.fault is Fault.WRONG_WINNER and len(run.cases) == 1 and is_plain


def describe_pass(report: Tested, coverage: Coverage) -> list[str]:
    """What it passed, and then what was not checked."""
    line = _(
        "{cases} cases, within {seconds:g} s and {mib} MiB a run",
        cases=coverage.cases,
        seconds=report.limits.seconds,
        mib=report.limits.mib,
    )
    builds = _builds(report.solution)
    caveats = [describe_lack(report.solution)]
    if report.solution.checked and coverage.checked_cases < coverage.cases:
        caveats.append(
            _(
                "The checked build needs more memory than it gets, so it ran {some} of the cases.",
                some=coverage.checked_cases,
            )
        )
    return [f"{line} ({builds})" if builds else line, *filter(None, caveats)]


def _builds(solution: Solution) -> str:
    if not solution.standard:
        return ""
    standard = solution.standard.replace("gnu", "c").replace("2b", "23").replace("2x", "23").upper()
    if solution.checked:
        return _("{standard}, with checks", standard=standard)
    return _("{standard}, with no checks", standard=standard)


def describe_lack(solution: Solution) -> str:
    if not solution.lacking:
        return ""
    if not solution.checked:
        return _("The compiler could not make the checked build.")
    names = {
        Check.ADDRESSES: _("the address sanitizer"),
        Check.UNDEFINED: _("the checks for undefined behaviour"),
        Check.LIBRARY: _("the standard library's assertions"),
        Check.UNSET_VARIABLES: _("the filling of unset variables"),
    }
    lacking = listed((names[check] for check in solution.lacking), len(solution.lacking))
    return _("This compiler lacks {checks}, so some bugs can pass.", checks=lacking)


def _input(cases: Cases) -> Exhibit:
    title, lines = _("Failing input:"), write_cases(cases).decode().splitlines()
    if len(cases) > FEW and len(set(cases)) == 1:
        title = _("Failing input: T = {cases}, and this case each time:", cases=len(cases))
        lines = lines[1:3]
    return Exhibit(title, shown := _shortened(lines), is_cut=shown != lines)


def _shortened(lines: Sequence[str]) -> list[str]:
    kept = lines if len(lines) <= MOST_LINES else [*lines[: MOST_LINES - 4], "...", *lines[-2:]]
    return [
        line if len(line) <= LONGEST_LINE else f"{line[: LONGEST_LINE - 3]}..." for line in kept
    ]


def _growth(passing: Sequence[Run], failing: Run, limit: float) -> Exhibit:
    def row(run: Run, time: str) -> str:
        return f"T = {len(run.cases)}, N = {max(case.nodes for case in run.cases)}".ljust(20) + time

    rows = [row(run, f"{run.ending.seconds:.2f} s") for run in passing[-GROWTH_ROWS:]]
    over = _("more than {seconds:g} s", seconds=limit)
    return Exhibit(_("How its time grows:"), [*rows, row(failing, over)])
