"""Any command. Each run has a folder of its own, so what it finds here is made findable there."""

import os
import re
import shutil
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path

from gameia.messages import Message
from gameia.stress.runtimes import NATIVE, runtime_of
from gameia.stress.solution import Solution, ToolError
from gameia.stress.supervisor import Command, Limits, supervise
from gameia.stress.workspace import Workspace

CLASS_PATH = ("-cp", "-classpath", "--class-path")
UNTIL_IT_WAITS = Limits(seconds=2, mib=1024, stack_mib=64, patience=0.03)


def from_command(words: Sequence[str], space: Workspace) -> Solution:
    if not (program := shutil.which(words[0])):
        if os.path.isfile(words[0]) and not os.path.dirname(words[0]):
            path = os.path.join(".", words[0])
            raise ToolError(
                Message("there is no such program; to run the file, write {path}", path=path)
            )
        raise ToolError(Message("there is no such program, or it cannot be run"))
    is_java = Path(program).stem.lower() in ("java", "kotlin")
    arguments = [_argument(word, before, is_java) for before, word in pairwise(words)]
    variables = {
        "CLASSPATH": _anchored_list(os.environ.get("CLASSPATH", ".")),
        "PYTHONDONTWRITEBYTECODE": "1",
    }
    python_path = os.environ.get("PYTHONPATH", "")
    if any(word.startswith(("-m", "-c")) for word in words):  # with these, Python looks here first
        python_path = f".{os.pathsep}{python_path}".removesuffix(os.pathsep)
    if python_path:
        variables["PYTHONPATH"] = _anchored_list(python_path)
    command = Command([os.path.abspath(program), *arguments], variables)
    programs: Sequence[str] = [Path(program).name]
    if runtime_of(programs[0]) is NATIVE:  # it may be a script or a wrapper, so see what it starts
        programs = supervise(command, None, UNTIL_IT_WAITS, space).programs
    runtime = max(map(runtime_of, programs), default=NATIVE)
    return Solution(command._replace(programs=frozenset(programs)), runtime)


def _argument(word: str, before: str, is_java: bool) -> str:
    """An argument, or the value of a `--flag=`, as a full path if it names something here."""
    if is_java and before in CLASS_PATH:
        return _anchored_list(word)
    is_class = is_java and not word.startswith("-") and not word.endswith((".java", ".jar"))
    if before == "-m" or is_class:  # a name, even if a file here is called the same
        return word
    flag = found[0] if (found := re.match(r"-[\w-]+=", word)) else ""
    path = word.removeprefix(flag)
    return flag + os.path.join(os.getcwd(), path) if os.path.exists(path) else word


def _anchored_list(paths: str) -> str:
    return os.pathsep.join(os.path.join(os.getcwd(), path) for path in paths.split(os.pathsep))
