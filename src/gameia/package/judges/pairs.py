"""Numbered tests and nothing else, for QDUOJ, Luogu and `oj`."""

from gameia.game.message import Message
from gameia.package.description import Files, Problem

HOW = Message(
    "On QDUOJ or Luogu, upload the zip as a problem's test data, and set the limits there."
)


def files(problem: Problem) -> Files:
    found: Files = {}
    for number, test in enumerate(problem.tests, 1):
        found |= {f"{number}.in": test.input, f"{number}.out": test.output}
    return found
