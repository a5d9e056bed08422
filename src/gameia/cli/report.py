"""What `stress` prints."""

from collections import Counter
from collections.abc import Sequence
from textwrap import fill

from gameia.format.case import Case
from gameia.format.writer import write_cases
from gameia.stress.runner import Runner
from gameia.stress.stress import Failure
from gameia.stress.verdict import answers
from gameia.words.cases import describe_groups

LONGEST_INPUT = 5000  # characters that are shown
MOST_LINES, LONGEST_LINE = 12, 160  # of any other text


def report_pass(covered: Counter[str], runner: Runner, seed: int) -> str:
    limits = f"each run within {runner.seconds:g} s and {runner.mib} MiB"
    groups = (f"{count:8}  {describe_groups()[group]}" for group, count in covered.items())
    return "\n".join([f"passed: {covered.total()} cases, {limits} (seed {seed})", *groups])


def report_failure(failure: Failure) -> str:
    # Loaded here, so that testing starts without waiting for the engine.
    from gameia.cli.explanation import explanation
    from gameia.engine.evidence import explain
    from gameia.game.position import Position

    cases, result = failure.cases, failure.result
    parts = [f"{result.verdict}: {result.detail}"]
    if result.errors:
        parts.append(_section("Its last error lines", result.errors))
    parts += [fill(note, 80) for note in _notes(failure)]
    text = write_cases(cases).decode().removesuffix("\n")
    if len(text) > LONGEST_INPUT:
        text = text[:LONGEST_INPUT] + "\n... (--out FILE saves all of it)"
    at = len(cases) - 1 if result.case is None else result.case
    return "\n\n".join(
        [
            *parts,
            f"Smallest failing input:\n{text}",
            _section("Expected output", answers(cases)),
            _section("Actual output", result.output.splitlines() or ["(nothing)"]),
            explanation(at + 1, explain(Position.from_parents(*cases[at]))),
        ]
    )


def _notes(failure: Failure) -> list[str]:
    notes = []
    if list(failure.cases) == [Case((), 0)] and failure.result.case is None:
        notes.append(
            "No input is smaller than this one. If the sample fails too, check that the solution "
            "reads standard input, and opens no file with freopen or the like."
        )
    if failure.unsteady:
        notes.append(
            "The solution answers differently on the same input, so this may not fail every time. "
            "Look for an uninitialised variable, an index out of bounds, or random choices."
        )
    if failure.stopped_by:
        notes.append(f"Shrinking was stopped by {failure.stopped_by}; a smaller input may exist.")
    elif len(failure.cases) > 1 and not failure.unsteady:
        notes.append(
            "It takes more than one case to fail this way. "
            "Does a case leave something behind, or leave some of its input unread?"
        )
    return notes


def _section(title: str, lines: Sequence[str]) -> str:
    shown = [_harmless(line[:LONGEST_LINE]) for line in lines[:MOST_LINES]]
    more = [f"... and {len(lines) - MOST_LINES} more lines"] if len(lines) > MOST_LINES else []
    return "\n".join([f"{title}:", *shown, *more])


def _harmless(line: str) -> str:
    """A line that cannot send commands to the terminal."""
    return "".join(c if c.isprintable() or c == "\t" else ascii(c)[1:-1] for c in line)
