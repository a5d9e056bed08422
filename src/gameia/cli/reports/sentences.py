"""A sentence for each fault and each clue."""

import re

from gameia.stress.clues import MAX_N, Clue, Kind
from gameia.stress.report import Report, Untested, failure_of
from gameia.stress.solution import Source
from gameia.stress.supervisor import MIB, MOST_OUTPUT, Limits
from gameia.stress.verdict import Fault, Result, winners
from gameia.system.processes import signal_name
from gameia.words.language import _, paragraph, plural, say
from gameia.words.lists import listed
from gameia.words.system import describe_cause


def summary(report: Report) -> str:
    """The cause of a failure, in one line."""
    if isinstance(report, Untested):
        lines = describe_untested(report).splitlines() or [""]
        found = (re.search(r"undefined reference.*|^.*[Ee]rror.*", line) for line in lines)
        return next((error[0] for error in found if error), lines[0]).strip()
    if not (failure := failure_of(report)):
        return ""
    line = failure.trace.line
    place = _("It stopped at line {line}.", line=line) if line else None
    if failure.clues:
        return paragraph(place, *map(describe_clue, failure.clues))
    if unread := describe_unread(failure.result, report.solution.source):
        return unread
    fault = describe_fault(failure.result, report.limits)
    return _("line {line}: {fault}", line=line, fault=fault) if line else fault


def describe_unread(result: Result, source: Source | None) -> str:
    code = enumerate(source.lines if source else [], 1)
    reopens = [number for number, line in code if "freopen" in line.partition("//")[0]]
    if not reopens or result.ending.read_input:
        return ""
    return _("It read nothing from standard input. Line {line} has a freopen.", line=reopens[0])


def describe_untested(report: Untested) -> str:
    return describe_cause(report.cause) if isinstance(report.cause, OSError) else say(report.cause)


def describe_fault(result: Result, limits: Limits) -> str:
    lines, at = result.lines, result.at or 0
    counts = {"printed": len(lines), "expected": len(result.cases)}
    match result.fault:
        case Fault.WRONG_WINNER:
            right = winners(result.cases)[at]
            return _(
                "it says {wrong} on case {case}, and {right} wins",
                wrong=lines[at],
                case=at + 1,
                right=right,
            )
        case Fault.NO_OUTPUT:
            return _("it printed nothing")
        case Fault.EXTRA_LINES:
            return _("extra lines: it printed {printed}, expected {expected}", **counts)
        case Fault.MISSING_LINES:
            return _("missing lines: it printed {printed}, expected {expected}", **counts)
        case Fault.LETTER_CASE:
            return _(
                "letter case: line {line} is {found!r}, not {right!r}",
                line=at + 1,
                found=lines[at],
                right=lines[at].title(),
            )
        case Fault.OTHER_TEXT:
            return _(
                "line {line} is {found!r}; expected Alice or Bob", line=at + 1, found=lines[at][:40]
            )
        case Fault.STACK_OVERFLOW:
            return _("stack overflow: its calls go too deep, or its local arrays are too large")
        case Fault.THREAD_DIED:
            return _("one of its threads ended with an exception")
        case Fault.CPU_TIME:
            return _("it ran for more than {seconds:g} s", seconds=limits.seconds)
        case Fault.WAITING:
            return _("it slept or waited for more than {seconds:g} s", seconds=limits.waiting)
        case Fault.MEMORY:
            return _("it used more than {mib} MiB", mib=limits.mib)
        case Fault.OUT_OF_MEMORY:
            return _("it ran out of memory")
        case Fault.OUTPUT:
            return _("it printed more than {mib} MiB", mib=MOST_OUTPUT // MIB)
    return _death(result)


def _death(result: Result) -> str:
    if result.unchecked and result.unchecked.fault is Fault.DIED:
        result = result.unchecked
    status = result.ending.status
    if result.checked:
        return _("the checked build stopped it")
    if name := signal_name(status):
        return _("it was killed by {signal}", signal=name)
    return _("it ended with exit status {status}", status=status)


def describe_clue(clue: Clue) -> str:
    kind, failing, passing, only = clue
    match kind:
        case Kind.EARLIER_CASE:
            return _(
                "Each of these {cases} cases passes alone, so it takes an earlier case to fail.",
                cases=failing,
            )
        case Kind.CUTS if only:
            return _(
                "On this tree it is wrong only when K is exactly {cuts}; with {other} it is right.",
                cuts=failing,
                other=passing[0],
            )
        case Kind.CUTS:
            return _(
                "On this tree it is wrong when K is {cuts}; with {others} it is right.",
                cuts=failing,
                others=listed(passing, len(passing)),
            )
        case Kind.NUMBERING if len(passing) <= 20:
            return _(
                "The same tree passes under another numbering, with the parents {parents}.",
                parents=" ".join(map(str, passing)),
            )
        case Kind.NUMBERING:
            return _("The same tree passes under another numbering.")
        case Kind.TREE:
            return plural(
                "It is this tree that it fails on, even with K = N.",
                "It is this tree that it fails on, even with K = N and under all {count} "
                "numberings tried.",
                count=failing,
            )
        case Kind.SIZE:
            return _(
                "The size is the cause: trees of different shapes fail with {failing} nodes, "
                "and pass with {passing}.",
                failing=failing,
                passing=passing[0],
            )
        case Kind.DEPTH:
            return _(
                "The depth is the cause: a path fails at depth {failing} and passes at {passing}, "
                "and shallow trees of {most} nodes pass.",
                failing=failing,
                passing=passing[0],
                most=MAX_N,
            )
        case Kind.DEGREE:
            return _(
                "The degree is the cause: a node with {failing} neighbours fails and one with "
                "{passing} passes, and so do trees of {most} nodes that have no such node.",
                failing=failing,
                passing=passing[0],
                most=MAX_N,
            )
        case Kind.UNSTEADY if failing < passing[0]:
            return _(
                "The same input gives different results: one input failed in {failed} of {runs} "
                "runs.",
                failed=failing,
                runs=passing[0],
            )
        case Kind.UNSTEADY:
            return _(
                "The same input gives different results: {runs} runs did not all fail alike.",
                runs=passing[0],
            )
