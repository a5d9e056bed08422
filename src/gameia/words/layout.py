"""Sentences in lines and columns, by the width that they take in a terminal."""

from textwrap import fill


def wrap(text: str, columns: int = 80) -> str:
    return fill(text, columns, break_on_hyphens=False)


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
