"""`gameia package`."""

import os
import re
import sys
from argparse import ArgumentParser, Namespace

from gameia.cli.files import OutputError, check_folder, write_folder
from gameia.cli.options import add_seed
from gameia.package.layouts import LAYOUTS, zipped
from gameia.words.language import _

EXAMPLES = """\
  gameia package gameia --zip
  gameia package test --layout pairs"""


def configure(parser: ArgumentParser) -> None:
    parser.description = _(
        "Write a problem package for a judge, into a folder that is new or empty.\n\n"
        "The default layout is the ICPC/Kattis legacy format: statement, samples, secret\n"
        "data, an input validator, and accepted and wrong solutions."
    )
    parser.add_argument("folder", metavar="DIR", help=_("where the package goes"))
    parser.add_argument(
        "--layout",
        choices=LAYOUTS,
        default="kattis",
        help=_("pairs is plain .in and .out files (default: kattis)"),
    )
    parser.add_argument("--zip", action="store_true", help=_("also write DIR.zip, to import"))
    add_seed(parser)


def run(options: Namespace) -> int:
    folder = options.folder
    archive = f"{os.path.abspath(folder)}.zip"
    check_folder(folder)
    if options.zip and os.path.lexists(archive):
        raise OutputError(_("{path}: it exists already", path=archive))
    files = LAYOUTS[options.layout](options.seed)
    write_folder(folder, files, beside={archive: zipped(files)} if options.zip else {})
    tests = sum(name.endswith(".in") for name in files)
    if options.zip:
        print(
            _("Wrote {tests} tests to {folder} and {zip}", tests=tests, folder=folder, zip=archive)
        )
    else:
        print(_("Wrote {tests} tests to {folder}", tests=tests, folder=folder))
    name = os.path.basename(os.path.abspath(folder))
    if options.layout == "kattis" and not re.fullmatch("[a-z0-9]+", name):
        print(_("Kattis takes only a-z and 0-9 in a folder's name; rename it"), file=sys.stderr)
    return 0
