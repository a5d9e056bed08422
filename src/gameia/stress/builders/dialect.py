"""The C and C++ that HDU's compilers take, made acceptable to any other.

A source is first compiled as it is. What the compiler then complains of is supplied by a flag, a
header or a wrapper. The source itself is never changed.
"""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from gameia.system.toolchains import KNOWS_I64, LONG_HAS_64_BITS

SUPPORT = Path(__file__).parent / "support"


class Adaptation(NamedTuple):
    words: tuple[str, ...] = ()  # for the compiler
    prelude: str = ""  # what is read before the source
    header: tuple[str, str] | None = None  # the name and the text of one that is missing


VOID_MAIN = Adaptation(("-Dmain=gameia_main",))  # which `support/void_main.c` then starts
I64 = Adaptation(("-U_FORTIFY_SOURCE",))  # with `support/i64.c`, which a fortified call would miss
# C11 and C++14 dropped the declaration of gets, but C libraries still hold the function.
GETS = '#ifdef __cplusplus\nextern "C"\n#endif\nchar *gets(char *);\n'
FUNCTIONS = {
    "gets": Adaptation(prelude=GETS),
    "scanf_s": Adaptation(("-Dscanf_s=scanf",)),
    **{
        f"_{name}_nolock": Adaptation((f"-D_{name}_nolock={name}",))
        for name in ("getchar", "putchar", "fread", "fwrite")
    },
}
# Names that are free on Windows, by the header that takes them elsewhere.
TAKEN = {
    **dict.fromkeys(["index", "rindex"], "strings.h"),
    **dict.fromkeys(["link", "pipe", "fork", "sync", "pause", "nice"], "unistd.h"),
    "random": "stdlib.h",
}
UNDECLARED = r"not declared|undeclared|implicit declaration"
CLASH = r"different kind|conflicting|ambigu|differ only in their return type"
NO_HEADER = r"fatal error: '?([^:']+?)(?:: No such file|' file not found)"


def adaptations(
    code: str, complaints: str, compiled: Callable[[], str], *, has_failed: bool
) -> Iterator[Adaptation]:
    """What a compiler's errors and warnings call for. `compiled` preprocesses the code."""

    def named(pattern: str) -> set[str]:
        lines = (line for line in complaints.splitlines() if re.search(pattern, line))
        return {name for line in lines for name in re.findall(r"\w+", line.partition("; did")[0])}

    yield from (FUNCTIONS[name] for name in named(UNDECLARED) & FUNCTIONS.keys())
    if taken := named(CLASH) & TAKEN.keys():
        yield _freed(sorted(taken))
    for spelling in re.findall(NO_HEADER, complaints):  # Windows minds neither case nor `\`
        if (name := "/".join(filter(None, spelling.lower().split("\\")))) != spelling:
            yield Adaptation(header=(spelling, f"#include <{name}>\n"))
    if "main" in named("return") and ("void", "main") in pairwise(tokens(compiled())):
        yield VOID_MAIN
    if has_failed and "_int64" in code:  # the errors need not name it
        yield from _int64(set(pairwise(tokens(compiled()))))


def adaptations_of_program(program: bytes) -> Iterator[Adaptation]:
    """A format need not stand where a compiler checks it, but it does end up in the program."""
    if not KNOWS_I64 and re.search(rb"%[-+ #*.\d]*I64[diouxX]", program):
        yield I64


def _freed(names: list[str]) -> Adaptation:
    """The system's headers are read first, and declare those functions under other names."""
    lines = [
        *(f"#define {name} gameia_system_{name}" for name in names),
        *(f"#include <{TAKEN[name]}>" for name in names),
        *("#include <string.h>" for name in names if TAKEN[name] == "strings.h"),
        *(f"#undef {name}" for name in names),
    ]
    return Adaptation(prelude="\n".join([*lines, ""]))


def _int64(neighbours: set[tuple[str, str]]) -> Iterator[Adaptation]:
    """`unsigned __int64` needs a macro, and `__int64(x)` a type whose name is one word."""
    for name in {"__int64", "_int64"} & {token for token, _ in neighbours}:
        is_typedef = (name, ";") in neighbours and not neighbours & {
            ("=", name),
            ("unsigned", name),
        }
        if is_typedef or ("using", name) in neighbours:  # it has its own
            continue
        if (name, "(") not in neighbours:
            yield Adaptation((f"-D{name}=long long",))
        elif ("unsigned", name) not in neighbours:
            yield Adaptation(prelude=f"typedef long long {name};\n")
        elif LONG_HAS_64_BITS:
            yield Adaptation((f"-D{name}=long",))


def tokens(code: str) -> list[str]:
    """The names, keywords and signs of preprocessed code.

    >>> tokens('__int64 x; puts("void main");')
    ['__int64', 'x', ';', 'puts', '(', ')', ';']
    """
    from pygments.lexers import get_lexer_by_name
    from pygments.token import String, is_token_subtype

    lexed = get_lexer_by_name("cpp").get_tokens(code)
    return " ".join(text for kind, text in lexed if not is_token_subtype(kind, String)).split()
