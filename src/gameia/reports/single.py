"""The report on one solution, as text."""

from collections.abc import Iterator
from textwrap import indent

from gameia.format.writer import write_cases
from gameia.game.position import Position
from gameia.reports.cause import describe_cause_of, meaning_of_error, original_message
from gameia.reports.exhibits import (
    describe_lack,
    describe_pass,
    exhibits_of,
    is_about_the_winner,
)
from gameia.stress.report import Coverage, Failure, Report, Untested
from gameia.stress.verdict import Verdict
from gameia.system.processes import quoted
from gameia.words.language import _
from gameia.words.layout import wrap
from gameia.words.tree import draw_text

DRAWN, TYPED = 12, 20  # nodes of a tree that is drawn, and of one that fits in a command


def describe_report(report: Report, saved: str | None = None, *, why: bool = False) -> str:
    """`saved` is the file that holds the failing input."""
    if isinstance(report, Untested):
        return _untested(report)
    if isinstance(report.result, Coverage):
        line, *caveats = describe_pass(report, report.result)
        return "\n".join([f"{report.verdict}: {line}", *map(wrap, caveats)])
    parts = [wrap(f"{report.verdict}: {describe_cause_of(report)}")]
    for prose, lines, is_cut in exhibits_of(report, report.result):
        lines = [*lines, _("(--out FILE saves all of it)")] if is_cut else lines
        parts.append("\n".join([wrap(prose), *(f"  {line}".rstrip() for line in lines)]))
    parts += [*_the_case(report.result, saved, why), wrap(describe_lack(report.solution))]
    return "\n\n".join(filter(None, parts))


def _untested(report: Untested) -> str:
    if report.verdict is not Verdict.COMPILE_ERROR:
        return f"{report.name}: {original_message(report)}"
    parts = f"{report.name}: {report.verdict}", wrap(meaning_of_error(report))
    return "\n".join([*filter(None, parts), original_message(report)])


def _the_case(failure: Failure, saved: str | None, why: bool) -> Iterator[str]:
    run = failure.run
    case = run.cases[run.suspect]
    if why:
        from gameia.engine.evidence import explain
        from gameia.words.evidence import explanation

        yield explanation(run.suspect + 1, explain(Position.from_parents(*case)))
    if not is_about_the_winner(failure):
        return
    if case.nodes <= DRAWN and not why:
        yield indent(draw_text(Position.from_parents(*case)), "  ")
    side = f"--as {run.lines[run.suspect].lower()}"
    if saved:
        yield _("To play it: {command}", command=f"gameia play {quoted(saved)} {side}")
    elif case.nodes <= TYPED:
        numbers = " ".join(write_cases([case]).decode().split())
        yield _("To play it: {command}", command=f"echo {numbers} | gameia play - {side}")
