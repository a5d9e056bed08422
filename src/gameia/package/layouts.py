"""A problem package, as file names and their contents."""

import io
import zipfile
from collections.abc import Iterator
from importlib.resources import files
from itertools import groupby
from string import Template

from gameia.cases.suite import Input, suite
from gameia.engine.winner import winner
from gameia.format.limits import JUDGE, JUDGE_MIB, JUDGE_SECONDS
from gameia.format.writer import write_cases
from gameia.package.mistakes import MISTAKES
from gameia.words.cases import describe_groups

Files = dict[str, bytes]

MOST_OF_A_GROUP = 6  # inputs


class _Template(Template):
    delimiter = "@"  # LaTeX has its own use for $


def resource(name: str) -> str:
    """A file of the `problem` folder, with the limits filled in."""
    limits = {"T": JUDGE.cases, "N": JUDGE.nodes, "K": JUDGE.cuts}
    values = {f"MIN_{letter}": allowed[0] for letter, allowed in limits.items()}
    values |= {f"MAX_{letter}": allowed[-1] for letter, allowed in limits.items()}
    text = files("gameia.package").joinpath("problem", name).read_text("utf-8")
    return _Template(text).substitute(values, MIB=JUDGE_MIB)


def wrong_solutions() -> dict[str, str]:
    """Each mistake's source, by file name."""
    return {m.file: m.made_in(resource("solution." + m.file.partition(".")[2])) for m in MISTAKES}


def kattis(seed: int) -> Files:
    """The ICPC/Kattis legacy format."""
    texts = {
        "problem.yaml": resource("problem.yaml"),
        ".timelimit": f"{JUDGE_SECONDS}\n",
        "problem_statement/problem.en.tex": resource("problem.en.tex"),
        "input_validators/validate.ctd": resource("validate.ctd"),
        "submissions/accepted/solution.py": resource("solution.py"),
        "submissions/accepted/solution.cpp": resource("solution.cpp"),
    }
    texts |= {f"submissions/wrong_answer/{name}": code for name, code in wrong_solutions().items()}
    package = {name: text.encode() for name, text in texts.items()}
    for name, test in _tests(seed):
        stem = f"data/{'sample' if test.group == 'sample' else 'secret'}/{name}"
        package |= _pair(stem, ".ans", test)
        package[f"{stem}.desc"] = f"{describe_groups()[test.group]}\n".encode()
    return package


def pairs(seed: int) -> Files:
    """Plain `.in` and `.out` files."""
    return {file: data for n, test in _tests(seed) for file, data in _pair(n, ".out", test).items()}


LAYOUTS = {"kattis": kattis, "pairs": pairs}


def zipped(package: Files) -> bytes:
    """An archive with the package's files at its top level."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, data in package.items():
            entry = zipfile.ZipInfo(name)  # with a fixed date, so that it is the same each time
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _tests(seed: int) -> Iterator[tuple[str, Input]]:
    """The stress suite, thinned evenly within each group, with a name for each input."""
    number = 0
    for group, members in groupby(suite(seed), key=lambda test: test.group):
        tests = list(members)
        step = -(-len(tests) // MOST_OF_A_GROUP)
        for test in tests if len(tests) <= 2 * MOST_OF_A_GROUP else tests[::step]:
            yield f"{number:02}-{group.replace('_', '-')}", test
            number += 1


def _pair(stem: str, suffix: str, test: Input) -> Files:
    output = "".join(f"{winner(*case)}\n" for case in test.cases)
    return {f"{stem}.in": write_cases(test.cases), stem + suffix: output.encode()}
