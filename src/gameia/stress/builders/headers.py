"""A precompiled `bits/stdc++.h` for a class. That header is most of each build's time.

GCC uses a precompiled header only if it was made with flags that fit, and otherwise reads the real
one. Other compilers never look for it.
"""

import sys
import threading
from collections.abc import Sequence
from weakref import WeakKeyDictionary

from gameia.stress.builders.tools import failed, run_tool
from gameia.stress.workspace import Workspace

WORTH_IT = 2  # the header is made for the second build that could use it


class _Header:
    def __init__(self) -> None:
        self.builds = 0
        self.flags: list[str] = []


_headers: WeakKeyDictionary[Workspace, dict[tuple[str, ...], _Header]] = WeakKeyDictionary()
_counting = threading.Lock()


def precompiled(compile_with: Sequence[str], text: str, space: Workspace) -> list[str]:
    """The flags that let this command use the header, once there is one."""
    if "<bits/stdc++.h>" not in text or sys.platform == "win32":  # MinGW can crash on a large one
        return []
    with _counting:
        header = _headers.setdefault(space, {}).setdefault(tuple(compile_with), _Header())
        header.builds += 1
        is_due = header.builds == WORTH_IT
    if is_due:
        folder = space.new_folder()
        (folder / "bits").mkdir()
        (folder / "all.h").write_text("#include <bits/stdc++.h>\n")
        words = [*compile_with, "-x", "c++-header", "all.h", "-o", "bits/stdc++.h.gch"]
        if not failed(run_tool(words, folder, space)):
            header.flags = ["-I", str(folder)]
    return header.flags
