"""`gameia solve`."""

import gc
from argparse import ArgumentParser, Namespace

from gameia.cli.options import add_file, is_typed, opened
from gameia.cli.terminal import binary_output
from gameia.format.reader import Reader
from gameia.format.spelling import spell
from gameia.words.language import _

EXAMPLES = """\
  gameia solve examples/sample.in
  gameia generate --cases 5 | gameia solve"""

BATCH = 1 << 15  # winners a write


def configure(parser: ArgumentParser) -> None:
    parser.description = _(
        "Print who wins each case, Alice or Bob.\n\n"
        "From a file or a pipe, nothing is printed unless the whole input is valid.\n"
        "Typed at a terminal, each winner comes as soon as its case is complete."
    )
    add_file(parser)


def run(options: Namespace) -> int:
    gc.freeze()  # spares the collection at exit, a tenth of the time for a small input
    with opened(options.file) as (chunks, name):
        reader = Reader(chunks, name)
        if is_typed(options.file):
            for winner in reader.winners_as_typed():
                _write(winner)
            return 0
        winners = reader.winners()
    _write(winners)
    return 0


def _write(winners: bytearray) -> None:
    with binary_output() as out:
        for start in range(0, len(winners), BATCH):
            out.write(spell(winners[start : start + BATCH]))
