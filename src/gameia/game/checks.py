"""Checks on the numbers that callers pass in."""

import sys
from array import array
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from operator import index

from gameia.game.errors import InvalidDataError

_NATIVE = {"i", "I", "l", "L", "q", "Q"}  # the buffer formats of 32-bit and 64-bit integers


def checked_cuts(cuts: int) -> int:
    """Bob's cuts as a plain int."""
    try:
        if index(cuts) >= 0:
            return int(index(cuts))
    except TypeError:
        pass
    raise InvalidDataError(f"cuts is {cuts!r}; expected a whole number, 0 or more")


def parent_buffer(parents: Iterable[int]) -> memoryview:
    """The parents as unsigned 32-bit or 64-bit numbers, in place if they are stored that way.

    Their range is not checked yet: a negative one reads as a huge one, and fails that check.
    """
    if not isinstance(parents, (list, tuple)):
        with suppress(TypeError, ValueError):  # no buffer, or an empty one
            view = memoryview(parents)  # type: ignore[arg-type]
            if view.ndim == 1 and view.format in _NATIVE:
                flat = view.cast("B") if view.c_contiguous else _packed(view)
                return flat.cast("I") if view.itemsize == 4 else flat.cast("Q")
        # A set, a mapping or a graph can be iterated too, but what it yields are no parents.
        if not isinstance(parents, (Sequence, Iterator)) and not getattr(parents, "ndim", 0):
            hint = "; for a graph, use Position.from_networkx" * hasattr(parents, "edges")
            found = type(parents).__name__
            raise InvalidDataError(f"parents is of type {found}; expected a sequence{hint}")
        parents = list(parents)
    try:
        return memoryview(array("Q", parents))
    except (TypeError, OverflowError):
        good = array("Q")
        with suppress(TypeError, OverflowError):
            good.extend(parents)
        raise bad_parent(len(good) + 2, parents[len(good)]) from None


def _packed(view: memoryview) -> memoryview:
    return memoryview(array(view.format, view.tobytes())).cast("B")


def bad_parent(node: int, parent: object) -> InvalidDataError:
    """The error for a parent that does not come before its node."""
    allowed = "1" if node == 2 else f"a whole number from 1 to {node - 1}"
    return InvalidDataError(f"the parent of node {node} is {parent!r}; expected {allowed}")


def bad_parent_in(buffer: memoryview, node: int) -> InvalidDataError:
    """`bad_parent` for an entry of a `parent_buffer`, with the sign that its owner gives it."""
    signed = memoryview(buffer.obj).format.islower()
    entry = buffer[node - 2 : node - 1].tobytes()
    return bad_parent(node, int.from_bytes(entry, sys.byteorder, signed=signed))


def require(value: object, *kinds: type) -> None:
    """Raise unless a caller's argument is of one of these classes."""
    if not isinstance(value, kinds):
        expected = " or ".join(kind.__name__ for kind in kinds)
        raise InvalidDataError(f"found a value of type {type(value).__name__}; expected {expected}")
