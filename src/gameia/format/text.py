"""Bytes, as people save them, to pieces of plain text that the scanner can take one by one."""

import re
from collections.abc import Iterable, Iterator

import webencodings

from gameia.kernel.scan import pad

LONGEST_WORD = 256  # characters; with its leading zeros gone, a longer word is no valid number
LONGEST_TITLE = 1000  # characters, with the blank lines before it
SPACES = b" \t\n\v\f\r"


def pieces(chunks: Iterable[bytes], *, titled: bool) -> Iterator[bytes]:
    """Decode the chunks and cut them anew, so that no word or CRLF spans two pieces."""
    texts = webencodings.iter_decode(chunks, "utf-8")[0]
    rest = b""
    for decoded in _without_title(texts) if titled else texts:
        text = _to_ascii(decoded).encode()
        whole = _end_of_whole_words(text)
        if not whole:
            text, rest = rest + text, b""
            whole = _end_of_whole_words(text)
        if whole:
            yield pad(rest, memoryview(text)[:whole])
        rest = text[whole:]
        if len(rest) > LONGEST_WORD:
            rest = re.sub(rb"(?<!\S)0+(?=0)", b"", rest)
        if len(rest) > LONGEST_WORD:  # it ends in an error, however it goes on
            yield pad(rest)
            rest = b""
    if rest:
        yield pad(rest)


def _without_title(texts: Iterator[str]) -> Iterator[str]:
    """Empty a first line that has no digit, such as `Sample Input`, if a number follows it."""
    head = ""
    for text in texts:
        head += text
        if head[:1].isdecimal():
            break
        if number := re.search(r"\d", head[:LONGEST_TITLE]):
            head = (
                re.sub(r"\A(\s*+)[^\r\n\0]+(?=[\r\n])", r"\1 ", head[: number.start()])
                + head[number.start() :]
            )
            break
        if len(head) >= LONGEST_TITLE:
            break
    yield head
    yield from texts


def _end_of_whole_words(text: bytes) -> int:
    """Where the last white space ends. A final CR is not counted: an LF may yet follow it."""
    end = len(text) - text.endswith(b"\r")
    last = -1
    for space in SPACES:
        last = max(last, text.rfind(space, last + 1, end))
    return last + 1


def _to_ascii(text: str) -> str:
    """Replace Unicode's spaces and decimal digits, up to the first character that is neither."""
    start = 0
    while not text.isascii():
        found = re.compile(r"[^\0-\x7f]").search(text, start)
        assert found
        start, character = found.start(), found[0]
        if character.isspace():
            text = text.replace(character, " ")
        elif character.isdecimal():
            text = text.replace(character, str(int(character)))
        else:
            break
    return text
