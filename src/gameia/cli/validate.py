"""Check a test file strictly against the judge's layout and limits.

Valid files are plain ASCII, with single spaces, LF line ends and no leading
zeros. The status is 1 for an invalid file.
"""

from argparse import ArgumentParser, Namespace

from gameia.cli.options import add_file, opened
from gameia.format.strict import validate
from gameia.game.errors import InvalidDataError

EXAMPLES = """\
  gameia validate examples/sample.in
  gameia generate | gameia validate"""


def configure(parser: ArgumentParser) -> None:
    add_file(parser)


def run(options: Namespace) -> int:
    with opened(options.file) as (chunks, name):
        try:
            cases = validate(chunks, name)
        except InvalidDataError as fault:
            print(f"invalid: {fault}")
            return 1
    print(f"valid: {name}, T = {len(cases)}, N up to {max(case.nodes for case in cases)}")
    return 0
