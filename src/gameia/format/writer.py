"""Cases in the judge's exact layout."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from gameia.format.case import Case

BATCH = 1 << 14  # parents that are in memory at a time


def write_case(nodes: int, cuts: int, parents: Iterable[int]) -> Iterator[bytes]:
    """A case's two lines, in parts, so that a tree can be larger than memory."""
    yield b"%d %d\n" % (nodes, cuts)
    parents, gap = iter(parents), b""
    while batch := tuple(islice(parents, BATCH)):
        yield (gap + b"%d" + b" %d" * (len(batch) - 1)) % batch
        gap = b" "
    yield b"\n"


def write_cases(cases: Sequence[Case]) -> bytes:
    """A whole input.

    >>> write_cases([Case([1, 2], cuts=0), Case([], cuts=5)])
    b'2\\n3 0\\n1 2\\n1 5\\n\\n'
    """
    parts = (part for case in cases for part in write_case(case.nodes, case.cuts, case.parents))
    return b"%d\n" % len(cases) + b"".join(parts)
