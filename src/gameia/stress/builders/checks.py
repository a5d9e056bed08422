"""The checked build of C and C++: which checks a toolchain has, found by trying them."""

import os
import re
import shutil
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gameia.stress.builders.cache import cache_folder, key_of
from gameia.stress.builders.dialect import SUPPORT
from gameia.stress.builders.tools import failed, run_tool
from gameia.stress.solution import Check, CheckedBuild
from gameia.stress.supervisor import ABORT, Command, Ending, Limits, supervise
from gameia.stress.workspace import Workspace
from gameia.system.toolchains import FIXED_ADDRESSES

# GNU C defines an array of length 0, and nothing comes of copying no bytes from a null pointer.
UNDEFINED = ["-fsanitize=undefined", "-fno-sanitize=vla-bound,nonnull-attribute"]
WAYS = {  # to get each check, the best first
    Check.ADDRESSES: [["-O1", "-fsanitize=address", *UNDEFINED, "-fno-sanitize-recover=all"]],
    Check.UNDEFINED: [[*UNDEFINED, "-fsanitize-undefined-trap-on-error"]],  # needs no library
    Check.LIBRARY: [
        ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"],
        ["-D_GLIBCXX_DEBUG"],  # far slower, but GCC 4.9 and 5 have nothing else
    ],
    Check.UNSET_VARIABLES: [["-ftrivial-auto-var-init=pattern"]],
}
BEST = [*FIXED_ADDRESSES]
BEST += [flag for check in Check if check is not Check.UNDEFINED for flag in WAYS[check][0]]


class Toolchain(NamedTuple):
    flags: Sequence[str]
    lacking: Sequence[Check]


LACKS_NOTHING = Toolchain(BEST, ())
_known: dict[str, Toolchain] = {}
_probing = threading.Lock()


def checks_of(compiler: Sequence[str], suffix: str, space: Workspace) -> Toolchain:
    """The probe of a toolchain that lacks nothing is kept, so that later runs need not build it."""
    key = key_of([*compiler, suffix, *BEST])
    kept = cache_folder() / "probes" / f"{key}.exe"
    with _probing:
        if key not in _known:
            works = os.access(kept, os.X_OK) and "overflow" in _run(kept, "ADDRESSES", space).errors
            _known[key] = LACKS_NOTHING if works else _probe(compiler, suffix, kept, space)
        return _known[key]


def checked_build(
    link: Callable[[Sequence[str]], Path | None], compiler: str, space: Workspace
) -> CheckedBuild | None:
    """`link` builds the source with the checks and some more flags, if it can."""

    def command(program: Path, *, with_lines: bool = False) -> Command:
        options = _options(with_lines=with_lines)
        return Command([str(program)], options, last_words=ABORT if with_lines else ())

    def zeroed() -> Command | None:
        return command(program) if (program := link(["-ftrivial-auto-var-init=zero"])) else None

    if not (program := link([])):
        return None
    with_lines = partial(_with_lines, program, compiler, space)
    return CheckedBuild(command(program), command(program, with_lines=True), with_lines, zeroed)


def _options(*, with_lines: bool) -> dict[str, str]:
    """Contest code leaves its memory to the system, or frees it carelessly, and no judge minds."""
    common = (
        f"symbolize={with_lines:d}:allow_addr2line=1:color=never"
        ":handle_abort=1:handle_sigill=1:handle_sigtrap=1"  # a trap is one or the other, by the CPU
    )
    return {
        "ASAN_OPTIONS": f"{common}:detect_leaks=0:alloc_dealloc_mismatch=0"
        ":new_delete_type_mismatch=0:print_legend=0:abort_on_error=0",
        "UBSAN_OPTIONS": f"{common}:print_stacktrace=1",
        "MallocNanoZone": "0",  # or macOS writes a warning to the solution's standard error
    }


def _with_lines(program: Path, compiler: str, space: Workspace, errors: str) -> str:
    """A run's errors, with the lines of the source in place of what `support/trace.c` printed."""
    calls = re.compile(r"\r?\ngameia-call (\w+)\r?\n")
    tool = shutil.which("addr2line", path=Path(compiler).parent) or shutil.which("addr2line")
    if not tool or not (addresses := calls.findall(errors)):
        return calls.sub("", errors)
    places = run_tool([tool, "-i", "-e", str(program), *addresses], program.parent, space).output
    return calls.sub("", errors) + "".join(f"\n    #0 {place}" for place in places.splitlines())


def _run(probe: Path, fault: str, space: Workspace) -> Ending:
    command = Command([str(probe), fault], _options(with_lines=False))
    return supervise(command, b"", Limits(5, 1024, 64), space)


def _probe(compiler: Sequence[str], suffix: str, kept: Path, space: Workspace) -> Toolchain:
    """A check counts only if it stops a program that has its kind of fault."""
    folder = space.new_folder()
    source = shutil.copyfile(SUPPORT / "probe.c", folder / f"probe{suffix}").name

    def stops(fault: str) -> bool:
        return failed(_run(folder / "probe.exe", fault, space))

    def checks_with(flags: Sequence[str]) -> set[Check] | None:
        words = [*compiler, *flags, source, "-o", "probe.exe"]
        if failed(run_tool(words, folder, space)) or stops("nothing"):
            return None
        return {check for check in Check if stops(check.name)}

    if checks_with(BEST) == set(Check):
        with suppress(OSError):
            kept.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(folder / "probe.exe", kept)
        return LACKS_NOTHING
    found = checks_with(FIXED_ADDRESSES)
    flags, held = ([], set[Check]()) if found is None else (FIXED_ADDRESSES, found)
    for check, ways in WAYS.items():
        for way in ways:
            if check not in held and check in (found := checks_with([*flags, *way]) or set()):
                flags, held = [*flags, *way], found
    return Toolchain(flags, [check for check in Check if check not in held])
