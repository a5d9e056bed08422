"""Bytes, as people save them, to pieces of plain text that the scanner can take one by one."""

import re
from collections.abc import Iterable, Iterator

import webencodings

from gameia.kernel.scan import pad

LONGEST_WORD = 256  # characters; with its leading zeros gone, a longer word is no valid number
LONGEST_TITLE = 1000  # bytes, with the blank lines before it
SPACES = b" \t\n\v\f\r"


def pieces(chunks: Iterable[bytes], *, titled: bool) -> Iterator[bytes]:
    """Decode the chunks and cut them anew, so that no word or CRLF spans two pieces."""
    texts = _plain(chunks)
    rest = b""
    for text in _without_title(texts) if titled else texts:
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


def _plain(chunks: Iterable[bytes]) -> Iterator[bytes]:
    """The chunks in UTF-8, with ASCII in place of other spaces and digits."""
    decoder = webencodings.IncrementalDecoder("utf-8")
    is_idle = False  # is it decoding UTF-8, and between two characters?
    for chunk in chunks:
        if is_idle and chunk.isascii():  # decoding would change nothing, and copy it twice
            yield chunk
        else:
            yield _to_ascii(decoder.decode(chunk)).encode()
            is_idle = decoder.encoding is webencodings.UTF8 and b"" < chunk[-1:] < b"\x80"
    yield _to_ascii(decoder.decode(b"", final=True)).encode()


def _without_title(texts: Iterator[bytes]) -> Iterator[bytes]:
    """Empty a first line that has no digit, such as `Sample Input`, if a number follows it."""
    head = b""
    for text in texts:
        head += text
        if head[:1].isdigit():
            break
        if number := re.search(rb"\d", head[:LONGEST_TITLE]):
            before = re.sub(rb"\A(\s*+)[^\r\n\0]+(?=[\r\n])", rb"\1 ", head[: number.start()])
            head = before + head[number.start() :]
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
    """Replace Unicode's spaces and decimal digits."""
    for character in () if text.isascii() else set(re.findall(r"[^\S\0-\x7f]|[^\D0-9]", text)):
        text = text.replace(character, " " if character.isspace() else str(int(character)))
    return text
