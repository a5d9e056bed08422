"""The report on one solution."""

from collections.abc import Iterator, Sequence
from textwrap import indent

from gameia.cli.reports.sentences import (
    describe_clue,
    describe_fault,
    describe_unread,
    describe_untested,
)
from gameia.drawing.text import draw_text
from gameia.format.writer import write_cases
from gameia.game.position import Position
from gameia.stress.report import Coverage, Failure, Report, Stop, Tested, Untested
from gameia.stress.solution import Check, Solution, Source
from gameia.stress.verdict import Fault, Result, Verdict, winners
from gameia.system.processes import quoted
from gameia.words.cases import describe_groups
from gameia.words.language import _, paragraph, plural
from gameia.words.layout import wrap
from gameia.words.lists import listed

LONGEST_INPUT = 2500  # characters that are shown
MOST_LINES, LONGEST_LINE = 12, 160  # of any other text
DRAWN, TYPED = 20, 40  # nodes of a tree that is drawn, and of one that fits in a command
GROWTH_ROWS = 5


def describe_report(
    report: Report, seed: int = 0, saved: str | None = None, *, why: bool = False
) -> str:
    """`saved` is the file that holds the failing input."""
    if isinstance(report, Untested):
        heading = f"{report.verdict}\n" if report.verdict is Verdict.COMPILE_ERROR else ""
        return f"{report.name}: {heading}{describe_untested(report)}"
    if isinstance(report.outcome, Coverage):
        parts = [*_passed(report, report.outcome, seed)]
    else:
        parts = [*_failed(report, report.outcome), *_the_case(report.outcome.result, saved, why)]
    return "\n\n".join(filter(None, [*parts, wrap(_builds(report.solution))]))


def _passed(report: Tested, coverage: Coverage, seed: int) -> Iterator[str]:
    cases = coverage.cases.total()
    headline = _(
        "{cases} cases in {inputs} runs, each within {seconds:g} s and {mib} MiB (seed {seed})",
        cases=cases,
        inputs=coverage.inputs,
        seconds=report.limits.seconds,
        mib=report.limits.mib,
        seed=seed,
    )
    groups = (f"{count:8}  {describe_groups()[name]}" for name, count in coverage.cases.items())
    yield "\n".join([f"{report.verdict}: {headline}", *groups])
    if coverage.dense:
        yield wrap(_("It is slow to start, so it got the dense suite, which has fewer runs."))
    if report.solution.checked and coverage.checked_cases < cases:
        yield wrap(
            _(
                "The checked build needs more time or memory than it gets, so it ran {some} of "
                "the cases.",
                some=coverage.checked_cases,
            )
        )


def _failed(report: Tested, failure: Failure) -> Iterator[str]:
    result, source = failure.result, report.solution.source
    yield f"{report.verdict}: {describe_fault(result, report.limits)}"
    code = source.lines if source else []
    if source and (line := failure.trace.line) and line <= len(code):
        place = _("It stopped at line {line} of {file}:", line=line, file=source.name)
        yield _section(place, [f"    {code[line - 1].strip()}"])
    yield _section(_("Standard error:"), failure.trace.errors)
    warnings = [
        _("line {line}: {warning}", line=line, warning=text)
        for line, text in report.solution.warnings
    ]
    yield _section(_("The compiler's warnings:"), warnings)
    yield from map(wrap, _notes(failure, source))
    text = write_cases(result.cases).decode().removesuffix("\n")
    if len(result.cases) > 4 and len(set(result.cases)) == 1:
        title = _(
            "Smallest failing input: T = {cases}, and this case each time:", cases=len(result.cases)
        )
        text = write_cases(result.cases[:1]).decode().partition("\n")[2].removesuffix("\n")
    else:
        title = _("Smallest failing input:")
    if len(text) > LONGEST_INPUT:
        text = text[:LONGEST_INPUT] + "\n" + _("... (--out FILE saves all of it)")
    yield f"{title}\n{text}"
    yield _section(_("Expected output:"), winners(result.cases))
    yield _section(_("Actual output:"), result.lines or [_("(nothing)")])
    clues = [f"- {indent(wrap(describe_clue(clue), 78), '  ').lstrip()}" for clue in failure.clues]
    yield "\n".join([_("What experiments show:"), *clues]) if clues else ""
    yield _growth(failure, report.limits.seconds)


def _notes(failure: Failure, source: Source | None) -> Iterator[str]:
    result = failure.result
    if result.unchecked and result.unchecked.passed:
        yield _(
            "This is the checked build's run. Built as a judge would build it, it gives the right "
            "answers here, but only by luck."
        )
    elif result.unchecked and result.unchecked.verdict is not result.verdict:
        yield _(
            "This is the checked build's run. Built as a judge would build it, it gets: {verdict}.",
            verdict=result.unchecked.verdict,
        )
    elif result.checked_passes and result.verdict is not Verdict.MEMORY_LIMIT:
        yield _(
            "The checked build is right on this input, so the result depends on how it is built."
        )
    yield describe_unread(result, source)
    if failure.stopped_by is Stop.DEADLINE:
        yield _(
            "The search reached its --shrink-time, so a smaller input or another clue may exist."
        )
    elif failure.stopped_by is Stop.CTRL_C:
        yield _("The search was stopped by Ctrl-C, so a smaller input or another clue may exist.")


def _growth(failure: Failure, limit: float) -> str:
    def size(result: Result) -> str:
        return f"T = {len(result.cases)}, N = {max(case.nodes for case in result.cases)}"

    if not failure.growth or failure.result.fault is not Fault.CPU_TIME:
        return ""
    rows = [(size(run), f"{run.ending.seconds:.3f} s") for run in failure.growth[-GROWTH_ROWS:]]
    rows.append((size(failure.result), _("more than {seconds:g} s", seconds=limit)))
    return _section(_("How its time grows:"), [f"  {size:20}{time}" for size, time in rows])


def _the_case(result: Result, saved: str | None, why: bool) -> Iterator[str]:
    at = len(result.cases) - 1 if result.at is None else result.at
    case = result.cases[at]
    position = Position.from_parents(*case)
    if why:
        from gameia.cli.explanation import explanation
        from gameia.engine.evidence import explain

        yield explanation(at + 1, explain(position))
    elif case.nodes <= DRAWN:
        yield _("The tree of case {case}:", case=at + 1) + "\n" + indent(draw_text(position), "  ")
    side = f" --as {result.lines[at].lower()}" if result.fault is Fault.WRONG_WINNER else ""
    if saved is None and case.nodes <= TYPED:
        numbers = " ".join(write_cases([case]).decode().split())
        yield _("To play this case:") + f"\n  echo {numbers} | gameia play -{side}"
    else:
        title = (
            _("To play this case:")
            if saved
            else _("To play this case, add --out failing.in, and then:")
        )
        yield f"{title}\n  gameia play {quoted(saved or 'failing.in')} --case {at + 1}{side}"


def _builds(solution: Solution) -> str:
    if not solution.standard:
        return ""
    standard = solution.standard.replace("gnu", "c").replace("2b", "23").replace("2x", "23").upper()
    if solution.checked:
        built = _("Built as {standard}: once with -O2, and once with checks.", standard=standard)
    else:
        built = _("Built as {standard} with -O2, and with no checks.", standard=standard)
    if not solution.lacking:
        return built
    if not solution.checked:
        return paragraph(built, _("The compiler could not make the checked build."))
    names = {
        Check.ADDRESSES: _("the address sanitizer"),
        Check.UNDEFINED: _("the checks for undefined behaviour"),
        Check.LIBRARY: _("the standard library's assertions"),
        Check.UNSET_VARIABLES: _("the filling of unset variables"),
    }
    lacking = listed((names[check] for check in solution.lacking), len(solution.lacking))
    return paragraph(
        built, _("This compiler lacks {checks}, so some bugs can pass.", checks=lacking)
    )


def _section(title: str, lines: Sequence[str]) -> str:
    shown = [line[:LONGEST_LINE] for line in lines[:MOST_LINES]]
    if (more := len(lines) - MOST_LINES) > 0:
        shown.append(plural("... and {count} more line", "... and {count} more lines", count=more))
    return "\n".join([title, *shown]) if shown else ""
