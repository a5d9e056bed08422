import itertools
import random
import re
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gameia import InvalidDataError
from gameia.format import relay
from gameia.format.reader import Reader
from gameia.kernel import follow
from tests.support import judge_text, nearly_matched, parent_arrays, true_winner

CASES = [([1, 2, 3], 1), ([], 7), ([1] * 11, 10**18), ([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], 5)]
TEXT = judge_text(CASES)
FULL_WIDTH = str.maketrans("0123456789", "".join(map(chr, range(0xFF10, 0xFF1A))))
SAVED = {
    "clean": TEXT.encode(),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "CR": TEXT.replace("\n", "\r").encode(),
    "tabs and blank lines": TEXT.replace(" ", "\t").replace("\n", " \n\n").encode(),
    "one line": " ".join(TEXT.split()).encode(),
    "no empty line": TEXT.replace("\n\n", "\n").encode(),
    "leading zeros": re.sub(r"\b(?=\d)", "0" * 21, TEXT).encode(),
    "UTF-8 BOM": TEXT.encode("utf-8-sig"),
    "UTF-16LE": ("\ufeff" + TEXT.replace("\n", "\r\n")).encode("utf-16-le"),
    "UTF-16BE": ("\ufeff" + TEXT).encode("utf-16-be"),
    "a title": f"Sample Input\n{TEXT}".encode(),
    "a Chinese title": f"\r\n 样例输入：\r\n\r\n{TEXT}".encode("utf-16"),
    "a title in GBK": f"样例输入：\r{TEXT}".encode("gbk"),
    "no-break spaces": TEXT.replace(" ", "\xa0").encode(),
    "full width": TEXT.translate(FULL_WIDTH).replace(" ", "\u3000").encode(),
}


def chopped(data, size):
    return [data[start : start + size] for start in range(0, len(data), size)]


def winners(chunks):
    return [["Alice", "Bob"][bob] for bob in Reader(chunks, "f").winners()]


def cases_of(chunks, only=None):
    return [(list(case.parents), case.cuts) for case in Reader(chunks, "f").cases(only)]


def complaint(chunks):
    with pytest.raises(InvalidDataError) as caught:
        winners(chunks)
    return str(caught.value)


@pytest.mark.parametrize("data", SAVED.values(), ids=SAVED)
def test_saved_files_read_alike_wherever_a_chunk_ends(data):
    for chunks in [[data[:at], data[at:]] for at in range(len(data))] + [chopped(data, 1)]:
        assert cases_of(chunks) == CASES
    for size in (1, 2, 3, 7, len(data)):
        assert winners(chopped(data, size)) == ["Bob", "Alice", "Alice", "Bob"]


def test_every_small_tree_in_one_input():
    cases = [(p, k) for n in range(1, 7) for p in parent_arrays(n) for k in range(4)]
    assert winners([judge_text(cases).encode()]) == [true_winner(*case) for case in cases]


@pytest.mark.parametrize(("size", "threads"), [(13, 1), (64, 2), (501, 4), (10**6, 2)])
def test_cases_that_span_pieces_and_threads(size, threads, monkeypatch):
    monkeypatch.setattr(relay, "cores", lambda: threads)
    rng = random.Random(size)
    cases = [
        (nearly_matched(rng, n), n - rng.randint(0, 2)) for n in rng.choices(range(2, 99), k=40)
    ]
    chunks = chopped(judge_text(cases).encode(), size)
    assert winners(chunks) == [true_winner(*case) for case in cases]
    assert cases_of(chunks) == cases


def test_reading_goes_on_if_no_thread_can_start(monkeypatch):
    def refuse(_):
        raise RuntimeError("can't start new thread")

    monkeypatch.setattr(threading.Thread, "start", refuse)
    assert winners(chopped(TEXT.encode(), 3)) == ["Bob", "Alice", "Alice", "Bob"]


def test_a_read_error_in_a_thread_reaches_the_caller():
    def failing():
        yield from chopped(TEXT.encode(), 3)[:-2]
        raise OSError("the disk is gone")

    with pytest.raises(OSError, match="disk is gone"):
        winners(failing())


def test_one_case_is_picked_and_all_are_checked():
    assert [cases_of([TEXT.encode()], only)[0] for only in (1, 2, 3, 4)] == CASES
    with pytest.raises(InvalidDataError, match="no case 5; T is 4"):
        cases_of([TEXT.encode()], 5)
    with pytest.raises(InvalidDataError, match="after the last case"):
        cases_of([TEXT.encode() + b"1"], 1)


def test_no_cases():
    assert winners([b"0\n"]) == []


BAD = [
    ("", "line 1: the input is empty; expected T"),
    ("\ufeff \n\n", "line 1: the input is empty"),
    ("1\n3 1\n1\n\n", "line 3, case 1: the input is cut short; expected the parent of node 3 of 3"),
    ("2\n1 0\n\n", "line 2, case 2: the input is cut short; expected N"),
    ("1\n1", "line 2, case 1: the input is cut short; expected K"),
    ("1\n1000000000 0\n1 1", "cut short; expected the parent of node 4 of 1000000000 (1 to 3)"),
    ("1\n1 0\n\n5", "line 4: found 5; expected nothing after the last case (T is 1)"),
    ("1\r\n3 0\r\n1 3\r\n", "line 3, case 1: found 3; expected the parent of node 3 of 3 (1 to 2)"),
    ("1\r4 0\r0\r9 9\r", "line 3, case 1: found 0; expected the parent of node 2 of 4 (1)"),
    ("1 5 9 1 3 1 1", "found 3; expected the parent of node 3"),
    ("1\n2 0\n4294967297", "found 4294967297"),
    ("1\n2 0\n18446744073709551617", "found 18446744073709551617"),
    ("1\n0 0\n", "line 2, case 1: found 0; expected N, the number of nodes (1 to 10^9)"),
    ("1\n1000000001 0\n", "found 1000000001; expected N"),
    ("1\n1 1000000000000000001\n", "expected K, the number of cuts (0 to 10^18)"),
    ("1\n1 " + "9" * 999, "found 999999999999999999999999...; expected K"),
    ("1\n2 -1\n1", "line 2, case 1: found '-1'; expected K"),
    ("1\n2 +1\n1", "found '+1'"),
    ("1\n2 1.0\n1", "found '1.0'"),
    ("1\n2 1\n1\nBob", "line 4: found 'Bob'; expected nothing"),
    ("1\n3 1\n2 x", "found 2;"),
    ("1\n2 10²\n1", "found '10²' with U+00B2 SUPERSCRIPT TWO"),
    ("1\n2 1\u200b\n1", "U+200B ZERO WIDTH SPACE"),
    ("1\n2 \x1b[2J", r"found '\x1b[2J'"),
    (b"\x89PNG\r\n", "line 1: found binary data"),
    ("1\n1 0\n".encode("utf-16-le"), "byte-order mark"),
    ("Sample Input\n", "line 1: found 'Sample'; expected T"),
    ("Sample Input 1\n1 1 0", "line 1: found 'Sample'; expected T"),
    ("Gameia\nInput\n1 1 0", "line 2: found 'Input'; expected T"),
    ("\rInput\n1\n2 0\n2", "line 5, case 1: found 2"),
    (b"\x89PNG\r\n\x1a\n\0\0IHDR 1", "line 2: found binary data"),
    ("4 1\n1 2 3\n", "Is T, the number of cases, missing"),
    ("4 1 1 2 3\n", "Is T, the number of cases, missing"),
]


@pytest.mark.parametrize(("text", "expected"), BAD)
def test_bad_input_is_named_the_same_wherever_a_chunk_ends(text, expected):
    data = text if isinstance(text, bytes) else text.encode()
    message = complaint([data])
    assert message.startswith("f, line ")
    assert expected in message
    assert ("missing" in message) == ("missing" in expected)
    for size in (1, 2, 3, 5):
        assert complaint(chopped(data, size)) == message


def test_endless_words_need_no_memory():
    assert "found 111" in complaint(itertools.repeat(b"1" * 100))
    assert "found 'xxx" in complaint(itertools.repeat(b"x" * 100))
    assert winners([b"1 2 ", *[b"0" * 100] * 100, b"1 1"]) == ["Bob"]


def test_memory_follows_the_data(monkeypatch):
    def reserve(size):
        if size > 10_000:
            raise MemoryError
        return memoryview(bytearray(size))

    monkeypatch.setattr(follow, "reserve", reserve)
    assert "cut short" in complaint([b"1 1000000000 0", *[b" 1 1 1"] * 50])
    with pytest.raises(MemoryError):
        winners([b"1 9999 0", *[b" 1" * 99] * 101])


def naive_cases(data):
    """The format, as plainly as it can be read. None for bad input."""
    data = re.sub(rb"\A\s*[^\d\r\n]+[\r\n]", b"", data)
    if not all(word.isdigit() for word in data.split()):
        return None
    numbers, cases = iter(map(int, data.split())), []
    try:
        for _ in range(next(numbers)):
            nodes, cuts = next(numbers), next(numbers)
            cases.append(([next(numbers) for _ in range(nodes - 1)], cuts))
            parents = enumerate(cases[-1][0], 2)
            if nodes < 1 or cuts > 10**18 or not all(1 <= p < node for node, p in parents):
                return None
    except StopIteration:
        return None
    return cases if next(numbers, None) is None else None


EDITS = st.tuples(st.integers(0, len(TEXT)), st.integers(0, 2), st.text("012 \n\r-", max_size=2))


@given(st.lists(EDITS, max_size=3), st.integers(1, 40))
def test_damaged_input_agrees_with_a_naive_reader(edits, size):
    text = TEXT
    for at, length, new in edits:
        text = text[:at] + new + text[at + length :]
    chunks, expected = chopped(text.encode(), size), naive_cases(text.encode())
    if expected is None:
        assert complaint(chunks) == complaint([text.encode()])
    else:
        assert cases_of(chunks) == expected
        assert winners(chunks) == [true_winner(*case) for case in expected]
