"""The cause of a failure. Every form of report gives it in these same sentences."""

import os
import re

from gameia.reports.clues import tell
from gameia.reports.faults import describe_fault
from gameia.reports.meanings import meaning_of, meaning_of_assembly
from gameia.stress.answers import is_small
from gameia.stress.clues import (
    AddsUp,
    Constant,
    Degree,
    Depth,
    KnownRule,
    Size,
    Unset,
    Unsteady,
    WrongTree,
)
from gameia.stress.lab import Stop
from gameia.stress.marking import Marked
from gameia.stress.report import Failure, Report, Tested, Untested, failure_of
from gameia.stress.verdict import Fault, Verdict
from gameia.words.language import _, paragraph, say
from gameia.words.system import describe_refusal

SYMPTOMS = Size, Depth, Degree, AddsUp  # clues that say when it fails, and not why
VAGUE = Constant, Unsteady, Unset  # clues to which a compiler's warning adds the place


def describe_cause_of(report: Report) -> str:
    """What is wrong, and what to look for. For a pass, nothing."""
    if isinstance(report, Untested):
        error = re.sub(r"^.*?:\d+:(\d+:)? ", "", _first_error(report))  # less its place
        return meaning_of_error(report) or _at(report.line, error)
    if not (failure := failure_of(report)):
        return ""
    clue = next(iter(failure.clues), None)
    if clue and (failure.verdict is Verdict.WRONG_ANSWER or not isinstance(clue, SYMPTOMS)):
        return paragraph(*tell(clue), _warning(report) if isinstance(clue, VAGUE) else None)
    if clue:
        return paragraph(_what_happened(report, failure), tell(clue).finding)
    is_placed = report.trace.line or failure.verdict is not Verdict.WRONG_ANSWER
    return paragraph(_what_happened(report, failure), None if is_placed else _warning(report))


def describe_stop(report: Report) -> str:
    """Why there may be a smaller input, or another clue."""
    failure = failure_of(report)
    return {
        None: "",
        Stop.BUDGET: _("The search used up its runs, so it may have missed something."),
        Stop.DEADLINE: _("The search reached its --shrink-time, so it may have missed something."),
        Stop.CTRL_C: _("The search was stopped by Ctrl-C, so it may have missed something."),
    }[failure.stopped_by if failure else None]


def summary(report: Report) -> str:
    """For a row of a table."""
    return paragraph(describe_cause_of(report), describe_stop(report))


def describe_untested(marked: Marked) -> str:
    """A file that could not be tested may have been the best."""
    best = marked.best
    for report in marked.reports if best.verdict is not Verdict.PASSED else ():
        if report.verdict is Verdict.NOT_TESTED and report is not best:
            file = os.path.basename(report.name)
            return _("{file} was not tested: {cause}", file=file, cause=summary(report))
    return ""


def topic(report: Report) -> str:
    """What those with the same cause have in common, without the numbers of any one of them."""
    failure = failure_of(report)
    match next(iter(failure.clues if failure else ()), None):
        case KnownRule(rule):
            belief = paragraph(*(say(mistake.belief) for mistake in rule.mistakes))
            return _('A wrong test: "{belief}"', belief=belief)
        case WrongTree():
            return _("Wrong on some tree, by no known rule.")
        case None:
            return report.verdict
        case clue:
            return tell(clue).advice or report.verdict


def original_message(report: Untested) -> str:
    return (
        describe_refusal(report.cause) if isinstance(report.cause, OSError) else say(report.cause)
    )


def meaning_of_error(report: Untested) -> str:
    first = _first_error(report)
    lines = report.source.lines if report.source and report.line else []
    meaning = meaning_of(first) or meaning_of_assembly(
        first, "".join(lines[(report.line or 1) - 1 :][:1])
    )
    return meaning and _at(report.line, meaning)


def _first_error(report: Untested) -> str:
    lines = original_message(report).splitlines() or [""]
    found = (re.search(r"undefined reference.*|^.*[Ee]rror.*", line) for line in lines)
    return next((error[0] for error in found if error), lines[0]).strip()


def _what_happened(report: Tested, failure: Failure) -> str:
    errors, line = report.trace
    fault = describe_fault(failure, report.limits)
    if failure.run.fault in (Fault.DIED, Fault.THREAD_DIED):
        if thrown := re.search(r"\b[A-Z]\w+(Error|Exception)\b", "\n".join(errors)):
            fault = _("It stopped with {exception}.", exception=thrown[0])
        return _at(line, meaning_of("\n".join(errors)) or fault)
    cases = failure.run.cases
    is_tiny = len(cases) == 1 and is_small(cases)
    if failure.run.fault is Fault.STACK_OVERFLOW and is_tiny and cases[0].parents:
        fault = _("Stack overflow on a tiny tree: look for a recursion that never ends.")
    if not failure.run.ending.broken:
        return _at(line, fault)
    is_stuck = failure.run.fault is Fault.CPU_TIME and is_tiny
    return paragraph(
        fault,
        _("It was stopped at line {line}.", line=line) if line and not failure.clues else None,
        _("The input is tiny, so look for a loop that never ends.") if is_stuck else None,
    )


def _warning(report: Tested) -> str:
    meanings = ((line, meaning_of(text)) for line, text in report.solution.warnings)
    for line, meaning in sorted(meanings, key=lambda pair: not pair[1]):
        return paragraph(_("The compiler warns of line {line}.", line=line), meaning)
    return ""


def _at(line: int | None, sentence: str) -> str:
    return _("Line {line}: {sentence}", line=line, sentence=sentence) if line else sentence
