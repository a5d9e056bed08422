"""The C and C++ that HDU's compilers take, made acceptable to any other. No line is moved."""

import re
from pathlib import Path

SUPPORT = Path(__file__).parent / "support"


def portable(text: str) -> str:
    r"""The source with Windows' spellings in their standard form.

    >>> portable('scanf("%I64d%3I64u", &a, &b); x = __int64(y) % I64d;')
    'scanf("%lld%3llu", &a, &b); x = (long long)(y) % I64d;'
    """
    text = re.sub(r'(%[-+#*.\d]*|")I64(?=[diouxX])', r"\1ll", text)
    text = re.sub(r"(?<=[-+*/%=(,<>?:])( *)_?_int64(?= *\()", r"\1(long long)", text)
    text = re.sub(r"\bscanf_s(?=\s*\()", "scanf", text)
    text = re.sub(r"<bits\\+stdc", "<bits/stdc", text)
    is_global = re.search(r"^\w[^(){}\n]*\bindex\b", text, re.MULTILINE)
    if is_global and not re.search(r"\bindex\s*\(", text):  # on Linux, <string.h> has that name
        text = re.sub(r"\bindex\b", "index_", text)
    before, main, after = re.split(r"\bvoid(\s+main\s*\()|\Z", text, maxsplit=1)
    return f"{before}int{main}{after}" if main and not re.search(r"\breturn\s*;", after) else text


def dialect_flags(text: str) -> list[str]:
    """What the source uses and does not supply for itself."""
    flags = ["-idirafter", str(SUPPORT)]  # searched last, so only for a header that is missing
    for name in "__int64", "_int64":
        if not re.search(rf"\btypedef\b[^;]*\b{name}\s*;|\busing\s+{name}\b", text):
            flags += [f"-D{name}=long long"] * bool(re.search(rf"\b{name}\b", text))
    if re.search(r"\bgets\s*\(", text):
        flags += ["-include", str(SUPPORT / "gets.h")]
    return flags
