import itertools

import pytest

from gameia import InvalidDataError
from gameia.format.strict import validate
from tests.support import judge_text

FAULTS = [
    ("", "line 1: the input is empty"),
    ("\ufeff1\n1 0\n\n", "line 1: found a byte-order mark"),
    ("1\r\n1 0\r\n\r\n", "line 1: found a carriage return"),
    ("Sample Input\n1\n1 0\n\n", "line 1: found 'Sample'"),
    ("0\n", "line 1: found 0; expected T, the number of cases (1 to 100)"),
    ("101\n", "line 1: found 101"),
    ("1 1 0\n", "line 1: found 3 numbers; expected 1: T"),
    ("1\n\n1 0\n\n", "line 2: found 0 numbers; expected 2: N and K"),
    ("1\n501 0\n", "line 2, case 1: found 501; expected N, the number of nodes (1 to 500)"),
    ("1\n1 501\n\n", "line 2, case 1: found 501; expected K"),
    ("1\n2 -1\n1\n", "line 2, case 1: found '-1'"),
    ("1\n2\t1\n1\n", "line 2: found a tab"),
    ("1\n2\xa01\n1\n", "line 2: found a byte that is not printable ASCII"),
    ("1\n2  1\n1\n", "line 2: found two spaces"),
    ("1\n2 01\n1\n", "line 2: found a number with a leading zero"),
    ("1\n2 1\n 1\n", "line 3: found a space at the start"),
    ("1\n2 1\n1 \n", "line 3: found a space at the end"),
    ("1\n2 1\n2\n", "line 3, case 1: found 2; expected the parent of node 2"),
    ("2\n3 1\n1\n1 0\n\n", "line 3: found 1 number; expected 2"),
    ("2\n1 0\n1 0\n\n", "line 3: found 2 numbers; expected 0"),
    ("1\n1 0\n", "line 3: found the end of the file"),
    ("1\n2 1\n1", "line 3: found no line break"),
    ("1\n2 1\n1\n\n", "line 4: found a line after the last case"),
    ("2\n2 1\n1\n", "case 2: the input is cut short"),
]


@pytest.mark.parametrize(("text", "fault"), FAULTS)
def test_faults(text, fault):
    with pytest.raises(InvalidDataError) as caught:
        validate([text.encode()], "f")
    assert fault in str(caught.value)


def test_the_extremes_are_valid():
    assert len(validate([judge_text([(range(1, 500), 500)] * 100).encode()], "f")) == 100
    assert len(validate([b"1\n1 0\n\n"], "f")) == 1


def test_an_endless_file_is_refused():
    with pytest.raises(InvalidDataError, match="line 2"):
        validate(itertools.repeat(b"1\n" * 999), "f")
