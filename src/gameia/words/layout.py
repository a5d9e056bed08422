"""Sentences in lines."""

from textwrap import fill


def wrap(text: str, width: int = 80) -> str:
    return fill(text, width, break_on_hyphens=False)
