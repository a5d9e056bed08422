"""Write a problem package for a judge, into a folder that is new or empty.

The default layout is the ICPC/Kattis legacy format: statement, samples, secret
data, an input validator, and accepted and wrong solutions.
"""

import os
import re
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from gameia.cli.files import write_folder, write_whole
from gameia.cli.options import add_seed
from gameia.game.errors import InvalidDataError
from gameia.package.layouts import LAYOUTS, zipped

EXAMPLES = """\
  gameia package gameia --zip
  gameia package test --layout pairs"""


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="DIR", help="where the package goes")
    parser.add_argument(
        "--layout",
        choices=LAYOUTS,
        default="kattis",
        help="pairs is plain .in and .out files (default: kattis)",
    )
    parser.add_argument("--zip", action="store_true", help="also write DIR.zip, to import")
    add_seed(parser)


def run(options: Namespace) -> int:
    folder = Path(os.path.abspath(options.folder))
    archive = f"{folder}.zip"
    if os.path.lexists(folder) and not (folder.is_dir() and not any(folder.iterdir())):
        raise InvalidDataError(f"{options.folder}: it exists, and is not an empty folder")
    if options.zip and os.path.lexists(archive):
        raise InvalidDataError(f"{archive}: it exists already")
    files = LAYOUTS[options.layout](options.seed)
    folder.parent.mkdir(parents=True, exist_ok=True)
    try:
        if options.zip:
            write_whole(archive, zipped(files))
        write_folder(str(folder), files)
    except BaseException:
        if options.zip:
            Path(archive).unlink(missing_ok=True)
        raise
    tests = sum(name.endswith(".in") for name in files)
    print(f"Wrote {tests} tests to {options.folder}{f' and {archive}' * options.zip}")
    if options.layout == "kattis" and not re.fullmatch("[a-z0-9]+", folder.name):
        print(
            "gameia: Kattis takes only a-z and 0-9 in a folder's name; rename it", file=sys.stderr
        )
    return 0
