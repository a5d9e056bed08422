"""The C and C++ that HDU's compilers take, made acceptable to any other. No line is moved."""

import re
from pathlib import Path

SUPPORT = Path(__file__).parent / "support"


def portable(text: str) -> str:
    r"""The source with Windows' formats for 64-bit integers in their standard form.

    >>> portable('scanf("%I64d%3I64u", &a, &b); x = y % I64d;')
    'scanf("%lld%3llu", &a, &b); x = y % I64d;'
    """
    return re.sub(r'(%[-+#*.\d]*|")I64(?=[diouxX])', r"\1ll", text)


def dialect_flags(text: str) -> list[str]:
    """What the source uses and does not supply for itself."""
    flags = ["-idirafter", str(SUPPORT)]  # searched last: `bits/stdc++.h`, if the compiler has none
    for name in "__int64", "_int64":
        if re.search(rf"\b{name}\b", text) and not re.search(rf"\b{name}\s*[;=]", text):
            flags.append(f"-D{name}=long long")
    if re.search(r"\bgets\s*\(", text):
        flags += ["-include", str(SUPPORT / "gets.h")]
    return flags
