"""Finding and running compilers."""

import os
import re
from collections.abc import Iterator, Sequence
from itertools import islice, pairwise
from pathlib import Path

from gameia.messages import Message
from gameia.stress.solution import CompileError, Source, ToolError
from gameia.stress.supervisor import Command, Ending, Limits, supervise
from gameia.stress.workspace import Workspace
from gameia.system.confinement import installation_of
from gameia.system.toolchains import find_compiler, how_to_install

LIMITS = Limits(seconds=30, mib=900, stack_mib=64)
SHOWN_LINES = 16
IN_WORKSPACE = r"[^\s\"]*gameia-\w+(?:[/\\]\d{8})+[/\\]"
INCLUDED_FROM = r"(In file included| {16}) from "


def find_tool(names: Sequence[str]) -> str:
    for name in names:
        if found := find_compiler(name):
            return os.path.abspath(found)
    raise ToolError(
        Message(
            "{name} is missing; to get it, run: {command}",
            name=names[0],
            command=how_to_install(names[0]),
        )
    )


def run_tool(words: Sequence[str], folder: Path, space: Workspace) -> Ending:
    """Its own temporary files go into the folder too, so that none outlives a kill.

    It speaks English, since its messages are read here.
    """
    space.admit(*installation_of(words[0]))
    variables = dict.fromkeys(["TMPDIR", "TMP", "TEMP"], str(folder)) | {"LANGUAGE": "C"}
    return supervise(Command(words, variables, folder, is_tool=True), b"", LIMITS, space)


def failed(ending: Ending) -> bool:
    return bool(ending.status or ending.broken)


def compile_error(ending: Ending, source: Source) -> CompileError:
    """The start of what a compiler said, in terms of the student's own file."""
    if ending.broken:
        return CompileError(Message("the compiler ran out of time or memory"), source)
    output, place = ending.output + ending.errors, source.place
    first = re.search(place + r"[:\d]*: (?:fatal )?[Ee]rror", output) or re.search(place, output)
    said = (line for line in _errors_alone(output, source) if not re.match(INCLUDED_FROM, line))
    lines, code = list(islice(said, SHOWN_LINES)), source.lines
    for at, (before, line) in enumerate(pairwise(lines), 1):
        # GCC quotes the copy's own bytes, whatever the encoding of its messages.
        quoted = re.match(r" *(\d+) \| ", line)
        if quoted and f"{source.alias}:{quoted[1]}:" in before and int(quoted[1]) <= len(code):
            lines[at] = line if line.isascii() else quoted[0] + code[int(quoted[1]) - 1]
    shown = "\n".join(lines).replace(source.alias, source.name).replace("gameia_main", "main")
    shown = re.sub(IN_WORKSPACE, "", shown)
    return CompileError(shown, source, int(first[1]) if first else None)


def _errors_alone(output: str, source: Source) -> Iterator[str]:
    """Without the warnings and their notes, and without the notes on other files."""
    is_warning, is_shown = False, True
    for line in output.splitlines():
        if re.match(r"\S+:\d+:\d+: note: ", line):
            is_shown = not is_warning and source.alias in line.partition(": note")[0]
        elif re.match(r"\S+:", line):
            is_warning = ": warning: " in line
            is_shown = not is_warning
        if is_shown:
            yield line
