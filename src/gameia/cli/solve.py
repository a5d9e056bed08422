"""Print who wins each case, Alice or Bob.

From a file or a pipe, nothing is printed unless the whole input is valid.
Typed at a terminal, each verdict comes as soon as its case is complete.
"""

import gc
from argparse import ArgumentParser, Namespace

from gameia.cli.options import add_file, binary_output, is_typed, opened
from gameia.format.reader import Reader
from gameia.kernel.match import spell

EXAMPLES = """\
  gameia solve examples/sample.in
  gameia generate --cases 5 | gameia solve"""

BATCH = 1 << 15  # verdicts a write


def configure(parser: ArgumentParser) -> None:
    add_file(parser)


def run(options: Namespace) -> int:
    gc.freeze()  # spares the collection at exit, a tenth of the time for a small input
    with opened(options.file) as (chunks, name):
        reader = Reader(chunks, name)
        if is_typed(options.file):
            for verdict in reader.verdicts_as_typed():
                _write(verdict)
            return 0
        verdicts = reader.verdicts()
    _write(verdicts)
    return 0


def _write(verdicts: bytearray) -> None:
    with binary_output() as out:
        for start in range(0, len(verdicts), BATCH):
            out.write(spell(verdicts[start : start + BATCH]))
