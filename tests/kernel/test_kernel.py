import random
from array import array

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gameia.format.spelling import spell
from gameia.kernel.follow import Follower
from gameia.kernel.scan import Scanner, pad
from gameia.kernel.theorem import Decider, decide

WORDS = st.text("0123456789", min_size=1, max_size=25)
GAPS = st.text(" \t\n\v\f\r", min_size=1, max_size=10)


def scanned(text):
    scanner = Scanner()
    scanner.scan(pad(text))
    return scanner


def check_against_split(text):
    scanner = scanned(text)
    numbers, huge = scanner.numbers()
    values = [number if number < 2**31 else huge[number - 2**31] for number in numbers]
    assert values == [min(int(word), 10**18 + 1) for word in text.split()]
    assert scanner.lines == len((text + b".").splitlines()) - 1


@given(st.lists(st.tuples(GAPS, WORDS), max_size=40))
def test_the_scanner_agrees_with_split(parts):
    check_against_split("".join(gap + word for gap, word in parts).encode())


@pytest.mark.parametrize("usual", [1, 3, 4, 5, 8, 9])
def test_long_texts_of_mostly_one_length(usual):
    rng = random.Random(usual)
    for shift in range(10):
        lengths = (rng.randint(1, 22 if rng.random() < 0.01 else usual) for _ in range(3000))
        words = ("".join(rng.choices("0123456789", k=length)) for length in lengths)
        text = "".join(word + rng.choices([" ", "\r\n"], [99, 1])[0] for word in words)
        check_against_split(b" " * shift + text.encode())


@pytest.mark.parametrize("number", [9999, 10_000, 10**8 - 1, 10**8, 2**31 - 1, 2**31, 2**32 + 1])
def test_a_number_across_the_end_of_a_stretch(number):
    for before in range(2036, 2046):
        check_against_split(b"1 " * before + b"%d 1  %d" % (number, number))


def test_only_digits_and_white_space_are_clean():
    for byte in range(256):
        text = bytes([byte])
        assert scanned(text).clean == (text.isdigit() or text.isspace())


def test_no_offset_escapes_the_survey():
    for offset in range(300):
        assert not scanned(b"1" * offset + b"x").clean
        assert scanned(b" " * offset + b"\r\n\r").lines == 2


@pytest.mark.heavy
@pytest.mark.parametrize("moved", [False, True])
def test_a_tree_too_large_for_the_cache(moved):
    nodes = 2**20 + 2
    parents = array("I", range(1, nodes))
    if moved:
        parents[-1] = nodes - 2  # two leaves on one node
    assert decide(memoryview(parents), nodes)[0] == (not moved)


def test_spelling():
    winners = bytearray(random.Random(1).choices([0, 1], k=100))
    assert spell(winners).decode() == "".join(["Alice\n", "Bob\n"][bob] for bob in winners)
    assert spell(bytearray()) == b""


def test_spelling_takes_any_byte():
    assert spell(bytearray([255, 0, 2])) == b"Bob\nAlice\nBob\n"


@pytest.mark.parametrize("text", [b"", b"1", b"1" * 999, pad(b"1")[1:], pad(b"1")[:-1]])
def test_the_scanner_refuses_text_that_is_not_padded(text):
    with pytest.raises(ValueError, match="not padded"):
        Scanner().scan(text)


def numbers(*values):
    return memoryview(array("I", values))


@pytest.mark.parametrize("starts", [[0, 3, 9], [0, 3, 4], [0, 3, 0], [0, 3, 2**32 - 1]])
def test_cases_that_do_not_lie_in_the_numbers_are_not_decided(starts):
    assert Decider().decide(numbers(2, 0, 1, 1, 0), array("I", starts)) == b"\1"


def test_an_invalid_case_does_not_spoil_the_next_call():
    decider = Decider()
    assert decider.decide(numbers(4, 9, 7, 1, 1), array("I", [0, 5])) == b""
    assert decider.decide(numbers(4, 9, 1, 2, 3), array("I", [0, 5])) == b"\1"


def test_the_follower_needs_nothing_loaded_and_no_sane_pause():
    follower = Follower(range(9), range(1, 9), range(9))
    follower.advance(0)
    follower.load(numbers(2, 2, 0, 1, 1, 0, 2**31 + 5, 5), memoryview(array("Q")))
    follower.advance(2**64 - 1)
    follower.advance(1)
    assert (follower.winners, follower.at, follower.finished) == (b"\1\0", 6, True)
    with pytest.raises(ValueError, match="N must lie between"):
        Follower(range(9), range(9), range(9))
