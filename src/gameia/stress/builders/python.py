"""Python, by the interpreter that runs gameia."""

import sys
from pathlib import Path

from gameia.stress.builders.tools import compile_error, failed, run_tool
from gameia.stress.runtimes import PYTHON
from gameia.stress.solution import Settings, Solution, Source
from gameia.stress.supervisor import Command
from gameia.stress.workspace import Workspace

COMPILE = """\
import sys
sys.tracebacklimit = 0
compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
"""
SHALLOW = """\
import runpy, sys
sys.setrecursionlimit(20_000)
sys.setrecursionlimit = lambda limit: None
runpy.run_path(sys.argv[1], run_name="__main__")
"""


def build(path: Path, text: str, settings: Settings, space: Workspace) -> Solution:
    source = Source(path.name, str(path), text)
    words = [sys.executable, "-I", "-S", "-W", "ignore", "-c", COMPILE, str(path)]
    if failed(ending := run_tool(words, space.new_folder(), space)):
        raise compile_error(ending, source)
    # A script can import its neighbours, unless one of them, say a classmate's `queue.py`, would
    # take the place of a standard module.
    shadowed = any(file.stem in sys.stdlib_module_names for file in path.parent.glob("*.py"))
    plain = Command(
        [sys.executable, "-B", *["-P"] * shadowed, str(path)], programs=frozenset(["python"])
    )
    shallow = plain._replace(words=[sys.executable, "-B", "-c", SHALLOW, str(path)])
    return Solution(plain, PYTHON, source, shallow=shallow)
