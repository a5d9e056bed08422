"""The judge's output. Cython compiles this file, since an input may hold millions of cases."""

from __future__ import annotations

import cython
from cython import Py_ssize_t as Index

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

Bytes: Any = cython.typedef(cython.uchar[::1])


def spell(winners: Bytes) -> bytearray:
    """A line for each byte: `Alice` for 0, and otherwise `Bob`."""
    lines = bytearray(6 * len(winners))
    out: Bytes = lines
    words: Bytes = bytearray(b"Alice\nBob\n..")
    at: Index = 0
    case: Index
    letter: Index
    for case in range(len(winners)):
        bob: Index = winners[case] != 0
        for letter in range(6):  # always six: the next line overwrites the dots
            out[at + letter] = words[6 * bob + letter]
        at += 6 - 2 * bob
    return lines[:at]
