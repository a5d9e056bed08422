"""Sentences in lines and columns, by the width that they take in a terminal."""

import re

# A line may break between Chinese characters, but not inside a word or beside its punctuation.
UNBROKEN = r"[（“]?(?:[^\s\u2e80-\uffef]+|.)[，。：；、？！）”]* *"


def wrap(text: str, columns: int = 80) -> str:
    """
    >>> print(wrap("树有完美匹配，K is 12.", 12))
    树有完美匹
    配，K is 12.
    """
    lines, used, measure = [""], 0, len if text.isascii() else width
    for part in re.findall(UNBROKEN, text):
        if used and used + measure(part.rstrip()) > columns:
            lines.append("")
            used = 0
        lines[-1] += part
        used += measure(part)
    return "\n".join(line.rstrip() for line in lines)


def width(text: str) -> int:
    """
    >>> width("树 1")
    4
    """
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth

    return max(0, wcswidth(text))


def padded(text: str, columns: int) -> str:
    return text + " " * (columns - width(text))
