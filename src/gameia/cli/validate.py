"""`gameia validate`."""

from argparse import ArgumentParser, Namespace

from gameia.cli.options import add_file, opened
from gameia.format.strict import validate
from gameia.game.errors import InvalidDataError
from gameia.words.language import _

EXAMPLES = """\
  gameia validate examples/sample.in
  gameia generate | gameia validate"""


def configure(parser: ArgumentParser) -> None:
    parser.description = _(
        "Check a test file strictly against the judge's layout and limits.\n\n"
        "Valid files are plain ASCII, with single spaces, LF line ends and no leading\n"
        "zeros. The status is 1 for an invalid file."
    )
    add_file(parser)


def run(options: Namespace) -> int:
    with opened(options.file) as (chunks, name):
        try:
            cases = validate(chunks, name)
        except InvalidDataError as fault:
            print(_("invalid: {fault}", fault=fault.args[0]))
            return 1
    nodes = max(case.nodes for case in cases)
    print(
        _("valid: {name}, T = {cases}, N up to {nodes}", name=name, cases=len(cases), nodes=nodes)
    )
    return 0
