import random
from array import array

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gameia.kernel.match import decide, spell
from gameia.kernel.scan import Scanner, pad

WORDS = st.text("0123456789", min_size=1, max_size=25)
GAPS = st.text(" \t\n\v\f\r", min_size=1, max_size=10)


def scanned(text):
    scanner = Scanner()
    scanner.scan(pad(text))
    return scanner


@given(st.lists(st.tuples(GAPS, WORDS), max_size=40))
def test_the_scanner_agrees_with_split(parts):
    text = "".join(gap + word for gap, word in parts).encode()
    scanner = scanned(text)
    assert list(scanner.numbers[: scanner.count]) == [min(int(w), 10**18 + 1) for w in text.split()]
    assert scanner.lines == len((text + b".").splitlines()) - 1


def test_only_digits_and_white_space_are_clean():
    for byte in range(256):
        text = bytes([byte])
        assert scanned(text).clean == (text.isdigit() or text.isspace())


def test_no_offset_escapes_the_survey():
    for offset in range(300):
        assert not scanned(b"1" * offset + b"x").clean
        assert scanned(b" " * offset + b"\r\n\r").lines == 2


@pytest.mark.parametrize("moved", [False, True])
def test_a_tree_too_large_for_the_cache(moved):
    nodes = 2**20 + 2
    parents = array("I", range(1, nodes))
    if moved:
        parents[-1] = nodes - 2  # two leaves on one node
    assert decide(memoryview(parents), nodes, bytearray(nodes + 1)) == (not moved)


def test_spelling():
    verdicts = bytearray(random.Random(1).choices([0, 1], k=100))
    assert spell(verdicts).decode() == "".join(["Alice\n", "Bob\n"][bob] for bob in verdicts)
    assert spell(bytearray()) == b""
