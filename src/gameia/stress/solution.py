"""From a source file or a command to something that can be run."""

import os
import re
import shutil
import subprocess
import sys
import traceback
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import webencodings

from gameia.game.errors import InvalidDataError
from gameia.system.streams import refuse_folder

C_COMPILERS, CPP_COMPILERS = ("gcc", "clang", "cc"), ("g++", "clang++", "c++")
COMPILERS = {".c": C_COMPILERS} | dict.fromkeys([".cpp", ".cc", ".cxx", ".c++"], CPP_COMPILERS)
SANITIZERS = ["-g", "-O1", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
BUILD_SECONDS = 120
COMPILER_LINES = 30


class Runtime(NamedTuple):
    """What a way of running adds to the judge's limits."""

    time_factor: int
    extra_mib: int


NATIVE, PYTHON, JAVA, SANITIZED = Runtime(1, 0), Runtime(2, 32), Runtime(2, 128), Runtime(4, 512)


class Solution(NamedTuple):
    command: list[str]
    runtime: Runtime


def from_command(words: Sequence[str]) -> Solution:
    """A command that will run in another folder, so its relative paths are made absolute."""
    program = shutil.which(words[0])
    if not program:
        hint = f"; to run the file, write .{os.sep}{words[0]}" if _is_bare_file(words[0]) else ""
        raise InvalidDataError(f"{words[0]}: there is no such program, or it cannot be run{hint}")
    name = Path(program).stem.lower()
    runtime = PYTHON if name.startswith(("python", "pypy")) else JAVA if name == "java" else NATIVE
    return Solution([os.path.abspath(program), *map(_anchored, words[1:])], runtime)


def from_source(source: Path, folder: Path, heap_mib: int, *, sanitize: bool) -> Solution:
    """Build a source file in `folder`. A missing compiler or a compile error is bad input."""
    suffix = source.suffix.lower()
    refuse_folder(str(source))
    code = source.read_bytes()
    if suffix in COMPILERS:
        return _build_native(source, folder, sanitize=sanitize)
    if suffix not in (".py", ".java"):
        raise InvalidDataError(
            f"{source}: expected a .c, .cpp, .py or .java file; put any other command after --"
        )
    if sanitize:
        raise InvalidDataError(f"{source}: --sanitize is for C and C++ sources")
    if suffix == ".java":
        return _build_java(source, code, folder, heap_mib)
    try:
        with warnings.catch_warnings(action="ignore"):
            compile(code, source, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        raise _compile_error(source, "".join(traceback.format_exception_only(error))) from None
    return Solution([sys.executable, "-B", str(source.absolute())], PYTHON)


def _is_bare_file(word: str) -> bool:
    return os.path.isfile(word) and not os.path.dirname(word)


def _anchored(word: str) -> str:
    """An argument, or the value of a `--flag=`, as an absolute path if it names something here."""
    flag, path = (
        re.split(r"(?<==)", word, maxsplit=1) if re.match(r"-[\w-]+=", word) else ("", word)
    )
    return flag + os.path.join(os.getcwd(), path) if os.path.exists(path) else word


def _build_native(source: Path, folder: Path, *, sanitize: bool) -> Solution:
    compilers = COMPILERS[source.suffix.lower()]
    program = str(folder / "solution.exe")  # Windows needs the suffix, and no other system minds
    flags = ["-DONLINE_JUDGE", *(SANITIZERS if sanitize else ["-O2"])]
    _compile(
        source, [_tool(source, compilers), *flags, os.path.join(".", source), "-o", program, "-lm"]
    )
    return Solution([program], SANITIZED if sanitize else NATIVE)


def _build_java(source: Path, code: bytes, folder: Path, heap_mib: int) -> Solution:
    javac, java = _tool(source, ["javac"]), _tool(source, ["java"])
    text = webencodings.decode(code, "utf-8")[0]
    # javac wants a public class in a file of its own name, whatever the student's file is called.
    bare = re.sub(r"//[^\r\n]*|/\*.*?\*/", "", text, flags=re.DOTALL)
    public = re.search(r"\bpublic\s+(?:final\s+)?class\s+(\w+)", bare)
    copy = folder / f"{public[1] if public else 'Main'}.java"
    copy.write_bytes(text.encode())
    _compile(source, [javac, "-encoding", "UTF-8", "-d", str(folder), str(copy)])
    # A class file lists the names of its methods, each after its length.
    mains = [file for file in folder.rglob("*.class") if b"\0\4main" in file.read_bytes()]
    if not mains:
        raise _compile_error(source, "no class has a main method")
    main = min(mains, key=lambda file: (file.stem != copy.stem, file))
    flags = [f"-Xmx{heap_mib}m", "-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData"]
    name = ".".join(main.relative_to(folder).with_suffix("").parts)
    return Solution([java, *flags, "-DONLINE_JUDGE=true", "-cp", str(folder), name], JAVA)


def _tool(source: Path, names: Sequence[str]) -> str:
    for name in names:
        if found := shutil.which(name):
            return os.path.abspath(found)
    raise InvalidDataError(f"{source}: the compiler is missing; install {' or '.join(names[:2])}")


def _compile(source: Path, command: list[str]) -> None:
    try:
        done = subprocess.run(
            command, stdin=subprocess.DEVNULL, capture_output=True, timeout=BUILD_SECONDS
        )
    except subprocess.TimeoutExpired:
        raise _compile_error(source, f"the compiler took over {BUILD_SECONDS} s") from None
    if done.returncode:
        raise _compile_error(source, (done.stdout + done.stderr).decode(errors="replace"))


def _compile_error(source: Path, output: str) -> InvalidDataError:
    return InvalidDataError(
        "\n".join([f"{source}: compile error", *output.splitlines()[:COMPILER_LINES]])
    )
