"""The checked build of C and C++: which checks a toolchain has, found by trying them."""

import re
import shutil
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from gameia.stress.builders.dialect import SUPPORT
from gameia.stress.builders.tools import failed, run_tool
from gameia.stress.solution import Check
from gameia.stress.supervisor import Command, Limits, supervise
from gameia.stress.workspace import Workspace

# GNU C defines an array of length 0, and nothing comes of copying no bytes from a null pointer.
UNDEFINED = ["-fsanitize=undefined", "-fno-sanitize=vla-bound,nonnull-attribute"]
SANITIZERS = ["-O1", "-fsanitize=address", *UNDEFINED, "-fno-sanitize-recover=all"]
TRAPS = [*UNDEFINED, "-fsanitize-undefined-trap-on-error"]  # these need no library
LIBRARY = ["-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"]
UNSET_VARIABLES = ["-ftrivial-auto-var-init=pattern"]
# Fixed addresses are what addr2line reads, and keep a program clear of the sanitizer's own memory.
FIXED = {"linux": ["-no-pie"], "win32": ["-Wl,--disable-dynamicbase"]}.get(sys.platform, [])

PROBE = """\
#if defined __cplusplus && defined _GLIBCXX_ASSERTIONS
#include <cstddef>
#if !defined __GLIBCXX__ && !defined _LIBCPP_HARDENING_MODE_EXTENSIVE
#error this standard library has no assertions
#endif
#endif
int main(void) { return 0; }
"""


class Toolchain(NamedTuple):
    flags: Sequence[str]
    lacking: Sequence[Check]


_known: dict[tuple[str, ...], Toolchain] = {}
_probing = threading.Lock()


def checks_of(compiler: Sequence[str], suffix: str, space: Workspace) -> Toolchain:
    with _probing:
        if (key := (*compiler, suffix)) not in _known:
            _known[key] = _probe(compiler, suffix, space)
        return _known[key]


def sanitizer_options(*, with_lines: bool) -> dict[str, str]:
    """Contest code leaves its memory to the system, or frees it carelessly, and no judge minds."""
    common = (
        f"symbolize={with_lines:d}:allow_addr2line=1:handle_abort=1:handle_sigill=1:color=never"
    )
    return {
        "ASAN_OPTIONS": f"{common}:detect_leaks=0:alloc_dealloc_mismatch=0"
        ":new_delete_type_mismatch=0:print_legend=0:abort_on_error=0",
        "UBSAN_OPTIONS": f"{common}:print_stacktrace=1",
    }


def tracer(folder: Path, suffix: str) -> str:
    """A source file that prints the addresses of a crash, where no sanitizer does."""
    return shutil.copyfile(SUPPORT / "trace.c", folder / f"trace{suffix}").name


def with_lines(program: Path, compiler: str, space: Workspace, errors: str) -> str:
    """A run's errors, with the lines of the source in place of the addresses from `tracer`."""
    calls = re.compile(r"\r?\ngameia-call (\w+)\r?\n")
    tool = shutil.which("addr2line", path=Path(compiler).parent) or shutil.which("addr2line")
    if not tool or not (addresses := calls.findall(errors)):
        return calls.sub("", errors)
    places = run_tool([tool, "-i", "-e", str(program), *addresses], program.parent, space).output
    return calls.sub("", errors) + "".join(f"\n    #0 {place}" for place in places.splitlines())


def _probe(compiler: Sequence[str], suffix: str, space: Workspace) -> Toolchain:
    folder = space.new_folder()
    (folder / f"probe{suffix}").write_text(PROBE)

    def works(*flags: str) -> bool:
        words = [*compiler, *flags, f"probe{suffix}", "-o", "probe.exe"]
        if failed(run_tool(words, folder, space)):
            return False
        probe = Command([str(folder / "probe.exe")], sanitizer_options(with_lines=False))
        return not failed(supervise(probe, b"", Limits(5, 1024, 64), space))

    if works(*(everything := [*SANITIZERS, *LIBRARY, *UNSET_VARIABLES, *FIXED])):
        return Toolchain(everything, ())
    flags, lacking = FIXED[:] if works(*FIXED) else [], []
    wanted = {Check.LIBRARY: LIBRARY, Check.UNSET_VARIABLES: UNSET_VARIABLES}
    if works(*flags, *SANITIZERS):
        flags += SANITIZERS
    else:
        lacking.append(Check.ADDRESSES)
        wanted[Check.UNDEFINED] = TRAPS
    for check, its_flags in wanted.items():
        if works(*flags, *its_flags):
            flags += its_flags
        else:
            lacking.append(check)
    return Toolchain(flags, lacking)
