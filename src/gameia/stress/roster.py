"""The students of a class, and what each has handed in."""

import os
import re
import stat
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gameia.messages import Message
from gameia.stress.builders.source import Work, is_source, suffix_of_text, text_of
from gameia.stress.report import Untested
from gameia.stress.unpacking import DAMAGED, Unpacker, ZipError
from gameia.stress.verdict import Verdict
from gameia.stress.workspace import Workspace

LEFT_BY_TOOLS = (
    r"\..*|__MACOSX|__pycache__|cmake-build-.*|CMakeFiles|venv|site-packages|node_modules"
    r"|tempCodeRunnerFile.*|Thumbs\.db|desktop\.ini|~\$.*"
)
NAMED = 8  # files of a student who has no source


class Entry(NamedTuple):
    """A file or a folder."""

    shown: str  # its path for the coach, in which a zip counts as a folder
    path: Path


class Student(NamedTuple):
    name: str
    entry: Entry
    has_classmates: bool
    damaged: frozenset[Path]  # the files that did not come whole out of the class's zip


def is_class(paths: Sequence[str]) -> bool:
    return len(paths) > 1 or any(_holds_files(Path(path).resolve()) for path in paths)


def roster(
    paths: Sequence[str], space: Workspace, is_output: Callable[[Path], bool]
) -> list[Student]:
    """Several paths are a student each. One is opened, until there is more than a wrapping."""
    for path in paths:
        os.stat(path)  # a name that is mistyped is refused before the work
    named = {os.path.abspath(path): Entry(path, Path(path).resolve()) for path in paths}
    unpacker = Unpacker(_is_work)

    def unwrapped(entries: Iterable[Entry]) -> list[Entry]:
        """A note or a list of names beside the wrapping does not make the class one student."""
        entries = [entry for entry in entries if not is_output(entry.path)]
        strays = [entry for entry in entries if _is_stray(entry)]
        rest = [entry for entry in entries if entry not in strays]
        if len(rest) != 1 or not _holds_files(rest[0].path):
            return entries
        try:
            inner = unwrapped(_inside(rest[0], unpacker, space))
        except ZipError as error:
            if strays:
                return entries
            cause = Message("{path}: {cause}", path=rest[0].shown, cause=error.args[0])
            raise ZipError(cause) from None
        is_wrapping = not strays or sum(not _is_stray(entry) for entry in inner) > 1
        return [*inner, *strays] if is_wrapping else entries

    entries = unwrapped(named.values())
    names = [os.path.basename(os.path.abspath(entry.shown)) for entry in entries]
    facts = len(entries) > 1, frozenset(unpacker.damaged)
    return [
        Student(name if names.count(name) == 1 else entry.shown, entry, *facts)
        for name, entry in zip(names, entries, strict=True)
    ]


def handed_in(student: Student, space: Workspace) -> list[Work | Untested]:
    """The sources, and what could not be opened. With neither, what was found."""
    top, unpacker = student.entry, Unpacker(_is_work)
    if top.path.is_dir() and not top.path.is_symlink():
        space.admit(top.path)
    found = list(_walk(top, unpacker, space))
    faults = [one for one in found if isinstance(one, Untested)]
    files = [one for one in found if isinstance(one, Entry)]
    damaged = [file for file in files if file.path in student.damaged | unpacker.damaged]
    faults += [Untested(file.shown, Verdict.NOT_TESTED, DAMAGED) for file in damaged]
    readable = [f for f in files if f not in damaged and stat.S_ISREG(f.path.lstat().st_mode)]

    def works(suffix_of: Callable[[Path], str]) -> list[Work]:
        return [
            Work(*file, suffix, is_alone=file is top and student.has_classmates)
            for file in readable
            if (suffix := suffix_of(file.path))
        ]

    if (sources := works(_suffix_of_name) or works(suffix_of_text)) or faults:
        return [*sources, *faults]
    if not files:
        cause = Message("found no file, or only what tools leave behind")
        return [Untested(top.shown, Verdict.NOT_TESTED, cause)]
    names = ", ".join(os.path.basename(file.shown) for file in files[:NAMED])
    names += ", ..." * (len(files) > NAMED)
    cause = Message("found no C, C++, Python or Java source, only {names}", names=names)
    return [Untested(top.shown, Verdict.NOT_TESTED, cause)]


def _walk(entry: Entry, unpacker: Unpacker, space: Workspace) -> Iterator[Entry | Untested]:
    waiting = [entry]
    while waiting:
        one = waiting.pop()
        if not _holds_files(one.path):
            yield one
            continue
        try:
            waiting += reversed(_inside(one, unpacker, space))
        except ZipError as error:
            yield Untested(one.shown, Verdict.NOT_TESTED, error.args[0])
        except OSError as error:
            yield Untested(one.shown, Verdict.NOT_TESTED, error)


def _inside(entry: Entry, unpacker: Unpacker, space: Workspace) -> list[Entry]:
    folder = entry.path
    if not folder.is_dir():
        unpacker.unpack(entry.path, folder := space.new_folder())
    names = sorted(filter(_is_work, os.listdir(folder)), key=_natural)
    # `unzip` leaves names from Chinese Windows in GBK.
    return [Entry(os.path.join(entry.shown, text_of(os.fsencode(n))), folder / n) for n in names]


def _holds_files(path: Path) -> bool:
    """A link is followed only if the coach names it: a student's could lead to anybody's files."""
    is_zip = path.suffix.lower() == ".zip" and os.path.isfile(path)
    return (is_zip or os.path.isdir(path)) and not os.path.islink(path)


def _is_stray(entry: Entry) -> bool:
    return not (_holds_files(entry.path) or _suffix_of_name(entry.path))


def _is_work(name: str) -> bool:
    return not re.fullmatch(LEFT_BY_TOOLS, name, re.DOTALL)


def _suffix_of_name(path: Path) -> str:
    """Notepad saves `a.cpp` as `a.cpp.txt`."""
    name = path.stem if path.suffix.lower() == ".txt" else path.name
    return Path(name).suffix if is_source(name) else ""


def _natural(name: str) -> tuple[list[tuple[int, str]], str]:
    """So that 2.cpp comes before 10.cpp."""
    parts = re.split(r"(\d+)", name.lower())
    return [(len(part) * part.isdecimal(), part) for part in parts], name
