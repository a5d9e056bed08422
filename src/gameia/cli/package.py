"""`gameia package`."""

import os
import re
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator

from gameia.cli.files import check_folder, write_folder, zipped
from gameia.cli.options import UsageError, add_seed, seconds, whole_number
from gameia.package.description import Problem
from gameia.package.judges import domjudge, fps, hydro, icpc, kattis, pairs
from gameia.words.language import _, paragraph, say

EXAMPLES = """\
  gameia package gameia --layout hydro --zip
  gameia package gameia --layout domjudge --zip --time-limit 3"""

LAYOUTS = {
    "kattis": kattis,
    "icpc": icpc,
    "domjudge": domjudge,
    "hydro": hydro,
    "fps": fps,
    "pairs": pairs,
}
NEED_A_ZIP = ("domjudge", "hydro", "pairs")


def configure(parser: ArgumentParser) -> None:
    parser.description = _(
        "Write a problem package for a judge, into a folder that is new or empty.\n\n"
        "  kattis     Kattis\n"
        "  icpc       BAPCtools (format 2025-09)\n"
        "  domjudge   DOMjudge\n"
        "  hydro      Hydro and HUSTOJ\n"
        "  fps        HUSTOJ, QDUOJ and Hydro\n"
        "  pairs      numbered .in and .out files, for Luogu, QDUOJ and oj"
    )
    add = parser.add_argument
    add("folder", metavar="DIR", help=_("where the package goes"))
    add(
        "--layout",
        metavar="L",
        choices=LAYOUTS,
        default="kattis",
        help=_("see above (default: kattis)"),
    )
    add("--zip", action="store_true", help=_("also write DIR.zip, to import"))
    add(
        "--subtasks", action="store_true", help=_("score by five subtasks; not for domjudge or fps")
    )
    add(
        "--time-limit",
        metavar="S",
        type=_time_limit,
        default=Problem.seconds,
        help=_("seconds for each test (default: {limit})", limit=Problem.seconds),
    )
    add(
        "--memory-limit",
        metavar="MIB",
        type=whole_number(range(1, 65537)),
        default=Problem.mib,
        help=_("MiB for each test (default: {limit})", limit=Problem.mib),
    )
    add_seed(parser)


def run(options: Namespace) -> int:
    folder, layout = options.folder, LAYOUTS[options.layout]
    archive = f"{os.path.abspath(folder)}.zip"
    how = getattr(layout, "HOW_WITH_SUBTASKS" if options.subtasks else "HOW", None)
    if not how:
        raise UsageError(_("the layout {name} has no place for subtasks", name=options.layout))
    name = os.path.basename(os.path.abspath(folder))
    if layout is domjudge and not re.search("[A-Za-z0-9]", name):
        raise UsageError(_("DOMjudge takes the name for an ID, so it needs a-z, A-Z or 0-9 in it"))
    check_folder(folder)
    if options.zip and os.path.lexists(archive):
        raise UsageError(_("{path}: it exists already", path=archive))
    problem = Problem(options.seed, options.time_limit, options.memory_limit, options.subtasks)
    files = {name: text.encode() for name, text in layout.files(problem).items()}
    write_folder(folder, files, beside={archive: zipped(files)} if options.zip else {})
    written = {
        "tests": sum(name.endswith(".in") for name in files) or len(problem.tests),
        "folder": folder,
    }
    if options.zip:
        print(_("Wrote {tests} tests to {folder} and {zip}", zip=archive, **written))
    else:
        print(_("Wrote {tests} tests to {folder}", **written))
    unzipped = options.layout in NEED_A_ZIP and not options.zip
    print(paragraph(_("Zip what the folder holds, as --zip does.") if unzipped else None, say(how)))
    for warning in _warnings(options, name):
        print(_("warning: {cause}", cause=warning), file=sys.stderr)
    return 0


def _warnings(options: Namespace, name: str) -> Iterator[str]:
    if options.layout in ("kattis", "icpc") and not re.fullmatch("[a-z0-9]+", name):
        yield _("this format takes only a-z and 0-9 in a folder's name; rename it")
    if options.layout == "domjudge" and options.memory_limit <= domjudge.RESERVED_MIB:
        yield _("DOMjudge cannot run Java in {mib} MiB or less", mib=domjudge.RESERVED_MIB)


def _time_limit(word: str) -> float:
    if not 0.1 <= (limit := seconds(word)) <= 600:
        raise ArgumentTypeError(_("found {word!r}; expected 0.1 to 600 seconds", word=word))
    return round(limit, 3)
