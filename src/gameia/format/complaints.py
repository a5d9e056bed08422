"""The words for bad input: what was found, and what was expected."""

import unicodedata

from gameia.format.limits import Limits
from gameia.kernel.match import Matcher

LONGEST_QUOTE = 24


def complain(word: bytes | None, matcher: Matcher, limits: Limits, head: bytes) -> str:
    """Say why `word` (None for the end) cannot come next. `head` is the start of the input."""
    if word is not None:
        found = f"found {_quote(word.decode(errors='replace'))}"
    elif head.strip():
        found = "the input is cut short"
    else:
        found = "the input is empty"
    complaint = f"{found}; expected {_expected(matcher, limits)}"
    if (word is None or word.isdigit()) and _starts_like_a_case(head, matcher.cases):
        complaint += ". Is T, the number of cases, missing before the first case?"
    return complaint


def span(allowed: range) -> str:
    """A range in words.

    >>> span(range(1, 501)), span(range(10**18 + 1)), span(range(1, 2))
    ('1 to 500', '0 to 10^18', '1')
    """
    least, most = allowed[0], allowed[-1]
    power = len(str(most)) - 1
    if least == most:
        return str(least)
    return f"{least} to 10^{power}" if power > 5 and most == 10**power else f"{least} to {most}"


def _expected(matcher: Matcher, limits: Limits) -> str:
    node = matcher.held + 2
    return [  # in the order of the matcher's states
        f"T, the number of cases ({span(limits.cases)})",
        f"N, the number of nodes ({span(limits.nodes)})",
        f"K, the number of cuts ({span(limits.cuts)})",
        f"the parent of node {node} of {matcher.nodes} ({span(range(1, node))})",
        f"nothing after the last case (T is {matcher.cases})",
    ][int(matcher.expecting)]


def _quote(word: str) -> str:
    word = word[: LONGEST_QUOTE + 1]
    if "\ufffd" in word or "\0" in word:
        return "binary data, or text that is neither UTF-8 nor UTF-16 with a byte-order mark"
    shown = word if len(word) <= LONGEST_QUOTE else word[:LONGEST_QUOTE] + "..."
    if word.isascii():
        return shown if word.isdigit() else repr(shown)
    odd = next(character for character in word if not character.isascii())
    return f"{shown!r} with U+{ord(odd):04X} {unicodedata.name(odd, '')}".rstrip()


def _starts_like_a_case(head: bytes, first_number: int) -> bool:
    """Is the first line `N K`, alone or with its N - 1 parents?"""
    line = next(iter(head.strip().splitlines()), b"").split()
    return first_number > 0 and len(line) in (2, first_number + 1)
