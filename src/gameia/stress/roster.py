"""The sources of a class, from the files and folders that a coach names."""

import os
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gameia.stress.builders.source import is_source


class Roster(NamedTuple):
    sources: list[str]
    strays: list[str]  # the other files


def roster(paths: Sequence[str]) -> Roster:
    """Each file once, under the first name that it has."""
    files: dict[str, str] = {}
    for path in paths:
        os.stat(path)  # a name that is mistyped is refused before the work
        for file in sorted(_walk(path), key=_natural) if os.path.isdir(path) else [path]:
            files.setdefault(os.path.abspath(file), file)
    found = Roster([], [])
    for file in files.values():
        is_stray = not is_source(file) or (os.path.exists(file) and not os.path.isfile(file))
        (found.strays if is_stray else found.sources).append(file)
    return found


def _walk(top: str) -> Iterator[str]:
    """What an editor or an archiver hides in a folder is no student's work."""

    def shown(names: list[str]) -> list[str]:
        return [
            name for name in names if name[0] != "." and name not in ("__MACOSX", "__pycache__")
        ]

    unreadable: list[OSError] = []
    for folder, folders, files in os.walk(top, onerror=unreadable.append):
        folders[:] = shown(folders)
        links = [name for name in folders if os.path.islink(os.path.join(folder, name))]
        yield from (os.path.join(folder, name) for name in [*shown(files), *links])
    yield from (error.filename for error in unreadable)


def _natural(path: str) -> list[tuple[int, str]]:
    """So that 2.cpp comes before 10.cpp."""
    return [(len(part) * part.isdecimal(), part) for part in re.split(r"(\d+)", path.lower())]
