"""C and C++: a plain build, as a judge makes it, and a checked one beside it."""

import math
import os
import re
import sys
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gameia.game.message import Message
from gameia.stress.builders import checks
from gameia.stress.builders.dialect import dialect_flags, portable
from gameia.stress.builders.headers import precompiled
from gameia.stress.builders.tools import compile_error, failed, find_tool, run_tool
from gameia.stress.solution import Check, Remark, Settings, Solution, Source, ToolError
from gameia.stress.supervisor import MIB, Command, Ending
from gameia.stress.workspace import Workspace
from gameia.system.processes import split_command
from gameia.system.waiting import result_of


class Language(NamedTuple):
    suffix: str
    variable: str
    compilers: Sequence[str]
    standards: Sequence[str]  # in the order in which they are tried
    flags: Sequence[str] = ()


# In C99, a function that is only `inline` has no body to link, unless the optimiser inlines it.
C = Language(".c", "CC", ["gcc", "clang", "cc"], ["gnu11", "gnu2x", "gnu89"], ["-fgnu89-inline"])
CPP = Language(
    ".cpp",
    "CXX",
    ["g++", "clang++", "c++"],
    ["gnu++17", "gnu++14", "gnu++20", "gnu++11", "gnu++98", "gnu++2b"],
)
LANGUAGES = {".c": C} | dict.fromkeys([".cpp", ".cc", ".cxx", ".c++"], CPP)

ROOMIER = 4  # the checked build's frames are larger, so it gets this many times the stack
# The warnings that can be bugs. A name here covers those that start with it.
TELLING = (
    *("aggressive-loop", "array-bounds", "bool-", "dangling", "div-by-zero", "division-by-zero"),
    *("empty-body", "format", "implicit-function", "infinite-recursion", "int-in-bool-context"),
    *("logical-not", "maybe-uninitialized", "memset-", "misleading-indentation", "overflow"),
    *("parentheses", "return-local-addr", "return-stack", "return-type", "sequence-point"),
    *("sizeof-", "sometimes-uninitialized", "stringop-overflow", "tautological", "uninitialized"),
    *("unsequenced", "unused-comparison", "unused-value"),
)


def build(path: Path, text: str, settings: Settings, space: Workspace) -> Solution:
    compiler = _Compiler(path, text, settings, space)
    with space.threads(min(settings.cores, 2)) as pool:
        return compiler.build(pool)


class _Compiler:
    def __init__(self, path: Path, text: str, settings: Settings, space: Workspace) -> None:
        self._language = language = LANGUAGES[path.suffix.lower()]
        self._settings, self._space, self._folder = settings, space, space.new_folder()
        self._source = Source(path.name, f"gameia_source{language.suffix}", text)
        (self._folder / self._source.alias).write_bytes(
            portable(text).encode(errors="surrogateescape")
        )
        chosen = split_command(os.environ.get(language.variable, ""))
        self._program = [find_tool(chosen[:1] or language.compilers), *chosen[1:]]
        self._flags = [
            *("-DONLINE_JUDGE", "-iquote", str(path.parent)),
            *language.flags,
            *dialect_flags(text),
        ]

    def build(self, pool: ThreadPoolExecutor) -> Solution:
        standard, *others = self._standards()
        ending, checked = self._build_both(standard, pool)
        if failed(ending) and others and not ending.broken:
            standard = self._standard_that_fits(others, ending, pool)
            ending, checked = self._build_both(standard, pool)
        if failed(ending):
            raise compile_error(ending, self._source)
        solution = Solution(
            Command([str(self._folder / "plain.exe")]),
            source=self._source,
            standard=standard,
            warnings=self._warnings(ending),
        )
        return solution._replace(**checked)  # type: ignore[arg-type]

    def _build_both(
        self, standard: str, pool: ThreadPoolExecutor
    ) -> tuple[Ending, dict[str, object]]:
        if self._settings.cores == 1:
            ending = self._build_plain(standard)
            return ending, {} if failed(ending) else self._build_checked(standard)
        checked = pool.submit(self._build_checked, standard)
        return self._build_plain(standard), result_of(checked)

    def _standards(self) -> Sequence[str]:
        """A standard that was asked for holds for the sources of its own language."""
        asked = self._settings.standard
        if not asked or ("++" in asked) != (self._language is CPP):
            return self._language.standards
        empty = self._folder / f"empty{self._language.suffix}"
        empty.write_text("int gameia;\n")
        if failed(self._run(f"-std={asked}", "-fsyntax-only", empty.name)):
            raise ToolError(Message("the compiler does not know the standard {name}", name=asked))
        return [asked]

    def _standard_that_fits(
        self, standards: Sequence[str], first: Ending, pool: ThreadPoolExecutor
    ) -> str:
        """If none does, the errors to show are those of the standard that has the fewest."""

        def errors(ending: Ending) -> list[str]:
            return re.findall(r"^\S+:\d+:\d+: (?!warning|note).*", ending.errors, re.MULTILINE)

        def check(standard: str) -> Ending:
            return self._run(f"-std={standard}", "-fsyntax-only", *self._flags, self._source.alias)

        endings = [first]
        for batch in standards[:1], standards[1:]:  # the first nearly always fits, if any does
            futures = {standard: pool.submit(check, standard) for standard in batch}
            for standard, future in futures.items():
                endings.append(result_of(future))
                if not failed(endings[-1]):
                    for needless in futures.values():
                        needless.cancel()
                    return standard
        # With no such errors, the compiler is too old for the standard.
        raise compile_error(min(endings, key=lambda e: len(errors(e)) or math.inf), self._source)

    def _build_plain(self, standard: str) -> Ending:
        warnings = ["-Wall", "-Wempty-body", "-Wno-unused", "-Wunused-value", "-Wno-sign-compare"]
        return self._link("plain.exe", standard, ["-O2", *warnings], self._settings.mib)

    def _build_checked(self, standard: str) -> dict[str, object]:
        """The fields of the solution that describe its checked build."""
        if self._settings.sanitize is False:
            return {}
        suffix, program = self._language.suffix, self._folder / "checked.exe"
        flags, lacking = checks.checks_of(self._program, suffix, self._space)
        fields: dict[str, object] = {"lacking": lacking}
        if Check.ADDRESSES in lacking:
            flags = [*flags, checks.tracer(self._folder, suffix)]
            fields["symbolise"] = partial(checks.with_lines, program, self._program[0], self._space)
        flags = ["-w", "-g1", "-fno-omit-frame-pointer", *flags]
        if failed(self._link(program.name, standard, flags, ROOMIER * self._settings.mib)):
            return {"lacking": list(Check)}
        return fields | {"checked": Command([str(program)])}

    def _link(self, name: str, standard: str, flags: Sequence[str], stack_mib: int) -> Ending:
        """The name ends in .exe, which Windows needs and no other system minds."""
        stack = [f"-Wl,--stack,{stack_mib * MIB}"] * (sys.platform == "win32")
        files = [self._source.alias, "-o", name, "-lm"]
        common = [f"-std={standard}", *(flag for flag in flags if flag.startswith("-"))]
        header = precompiled([*self._program, *common], self._source.text, self._space)
        return self._run(f"-std={standard}", *flags, *header, *stack, *self._flags, *files)

    def _run(self, *words: str) -> Ending:
        return run_tool([*self._program, *words], self._folder, self._space)

    def _warnings(self, ending: Ending) -> list[Remark]:
        pattern = rf"^{re.escape(self._source.alias)}:(\d+):\d+: [^:：]+[:：] ?(.*) \[-W(.+)\]\r?$"
        found = re.findall(pattern, ending.errors, re.MULTILINE)
        remarks = (
            Remark(int(line), text) for line, text, name in found if name.startswith(TELLING)
        )
        return list(dict.fromkeys(remarks))
