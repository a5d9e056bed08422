"""One run of a C or C++ compiler on a source, and what it said."""

import os
import re
import shutil
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from gameia.messages import Message
from gameia.stress.builders.dialect import I64, SUPPORT, VOID_MAIN, Adaptation
from gameia.stress.builders.headers import Headers
from gameia.stress.builders.tools import failed, find_tool, run_tool
from gameia.stress.solution import Remark, Source, ToolError
from gameia.stress.supervisor import Ending
from gameia.stress.workspace import Workspace
from gameia.system.processes import split_command
from gameia.system.toolchains import KNOWS_I64, find_compiler

COMPLAINT = r"^\S[^\n]*?:\d+:(?:\d+:)? (?:fatal error|[Ee]rror|warning): .*"
MOST_ERRORS = 20  # a source that includes itself would go on for ever
# The warnings that can be bugs. A name here covers those that start with it.
TELLING = (
    *("aggressive-loop", "array-bounds", "bool-", "dangling", "div-by-zero", "division-by-zero"),
    *("empty-body", "format", "implicit-function", "infinite-recursion", "int-in-bool-context"),
    *("logical-not", "maybe-uninitialized", "memset-", "misleading-indentation", "overflow"),
    *("parentheses", "return-local-addr", "return-stack", "return-type", "sequence-point"),
    *("sizeof-", "sometimes-uninitialized", "stringop-overflow", "tautological", "uninitialized"),
    *("unsequenced", "unused-comparison", "unused-value"),
)


class Language(NamedTuple):
    suffix: str
    variable: str
    compilers: Sequence[str]
    standards: Sequence[str]  # in the order in which they are tried
    flags: Sequence[str] = ()

    def compiler(self) -> list[str]:
        try:
            chosen = split_command(os.environ.get(self.variable, ""))
        except ValueError:
            raise ToolError(
                Message("the variable {name} has a quote that is not closed", name=self.variable)
            ) from None
        if chosen and not find_compiler(chosen[0]):
            raise ToolError(
                Message(
                    "the variable {name} names no program; mend or unset it", name=self.variable
                )
            )
        return [find_tool(chosen[:1] or self.compilers), *chosen[1:]]


# In C99, a function that is only `inline` has no body to link, unless the optimiser inlines it.
C = Language(".c", "CC", ["gcc", "clang", "cc"], ["gnu11", "gnu2x", "gnu89"], ["-fgnu89-inline"])
CPP = Language(
    ".cpp",
    "CXX",
    ["g++", "clang++", "c++"],
    ["gnu++17", "gnu++14", "gnu++20", "gnu++2b", "gnu++11", "gnu++98"],
)


class Setup(NamedTuple):
    """How a source is to be read."""

    language: Language
    standard: str
    dialect: frozenset[Adaptation] = frozenset()


class Compiled(NamedTuple):
    setup: Setup
    source: Source
    ending: Ending
    program: Path  # its name ends in .exe, which Windows needs and no other system minds

    @property
    def complaints(self) -> list[str]:
        """The errors and warnings, without the lines of the source that they quote."""
        return re.findall(COMPLAINT, self.ending.errors, re.MULTILINE)

    @property
    def warnings(self) -> list[Remark]:
        pattern = rf"^{re.escape(self.source.alias)}:(\d+):\d+: warning: (.*) \[-W(.+)\]\r?$"
        found = re.findall(pattern, self.ending.errors, re.MULTILINE)
        # To this compiler, each %I64d is a mistake.
        lines = self.source.lines if KNOWS_I64 or I64 in self.setup.dialect else []
        forgiven = {str(at) for at, code in enumerate(lines, 1) if "I64" in code}
        return list(
            dict.fromkeys(
                Remark(int(line), text)
                for line, text, name in found
                if name.startswith(TELLING) and not (name.startswith("format") and line in forgiven)
            )
        )


class Compiler:
    """Each run has a folder of its own, so several threads may use it at once."""

    def __init__(self, path: Path, code: str, space: Workspace) -> None:
        self.headers = Headers(code)
        self._path, self._code, self._space = path, code, space

    def read(self, setup: Setup, flags: Sequence[str]) -> Compiled:
        """Go through the source alone, so that no message quotes a wrapper."""
        return self._run(setup, flags, ["-fsyntax-only"], None, ())

    def compiled_lines(self, setup: Setup, flags: Sequence[str]) -> Iterator[tuple[int, str]]:
        """The source's lines by their numbers, as the preprocessor leaves them."""
        compiled = self._run(setup, flags, ["-E", "-o", "program.exe"], None, ())
        file, number = "", 0
        text = "" if failed(compiled.ending) else compiled.program.read_text("utf-8", "replace")
        for line in text.split("\n"):
            if marker := re.match(r'# (\d+) "(.*)"', line):
                file, number = marker[2], int(marker[1]) - 1
            elif file == compiled.source.alias:
                yield (number := number + 1), line

    def link(
        self, setup: Setup, flags: Sequence[str], more: Sequence[str], extras: Iterable[str]
    ) -> Compiled:
        """`more` flags have no bearing on the headers. `extras` name files of `support/`."""
        wrapper = "void_main" if VOID_MAIN in setup.dialect else None
        extras = [*extras, *["i64"] * (I64 in setup.dialect)]
        return self._run(setup, flags, [*more, "-o", "program.exe", "-lm"], wrapper, extras)

    def _run(
        self,
        setup: Setup,
        flags: Sequence[str],
        ending_words: Sequence[str],
        wrapper: str | None,
        extras: Iterable[str],
    ) -> Compiled:
        language, folder = setup.language, self._space.new_folder()
        source = Source(self._path.name, f"gameia_source{language.suffix}", self._code)
        (folder / source.alias).write_bytes(self._code.encode())

        def copied(name: str) -> str:
            return shutil.copyfile(SUPPORT / f"{name}.c", folder / f"{name}{language.suffix}").name

        command = [*language.compiler(), f"-std={setup.standard}", *language.flags, *flags]
        words = [
            *command,
            *(self.headers.flags_for(command) if language is CPP else []),
            *(f"-fmax-errors={MOST_ERRORS}", "-iquote", str(self._path.parent)),
            *("-idirafter", str(SUPPORT)),  # searched last, so only for a header that is missing
            *_adapted(setup.dialect, folder),
            *(
                [f'-DGAMEIA_SOURCE="{source.alias}"', copied(wrapper)]
                if wrapper
                else [source.alias]
            ),
            *map(copied, extras),
            *ending_words,
        ]
        ending = run_tool(words, folder, self._space)
        return Compiled(setup, source, ending, folder / "program.exe")


def _adapted(dialect: Iterable[Adaptation], folder: Path) -> list[str]:
    """Write the headers of some adaptations, and return their flags."""
    flags, headers = list[str](), folder / "dialect"
    for at, (words, prelude, header) in enumerate(sorted(dialect, key=str)):
        flags += words
        if prelude:
            (folder / f"prelude{at}.h").write_text(prelude)
            flags += ["-include", f"prelude{at}.h"]
        if header:
            (headers / header[0]).parent.mkdir(parents=True, exist_ok=True)
            (headers / header[0]).write_text(header[1])
            flags += ["-idirafter", headers.name]
    return flags
