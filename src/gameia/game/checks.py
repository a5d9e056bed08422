"""Checks on what a caller passes in, or a person types."""

from collections.abc import Iterable, Mapping, Set
from operator import index

from gameia.messages import InvalidDataError


def checked_cuts(cuts: int) -> int:
    """Bob's cuts as a plain int."""
    try:
        if index(cuts) >= 0 and (type(cuts) is int or not getattr(cuts, "mask", False)):
            return int(index(cuts))
    except TypeError:
        pass
    raise InvalidDataError(f"cuts is {cuts!r}; expected a whole number, 0 or more")


def require(value: object, *kinds: type) -> None:
    """Raise unless a caller's argument is of one of these classes."""
    if not isinstance(value, kinds):
        expected = " or ".join(kind.__name__ for kind in kinds)
        raise InvalidDataError(f"found a value of type {type(value).__name__}; expected {expected}")


def require_list(value: object, name: str) -> None:
    """Raise unless iterating over an argument yields what it holds.

    A mapping yields its keys, and a table the names of its columns. NetworkX's views of nodes and
    edges are mappings too, but they are also sets, of just what they stand for.
    """
    keyed = isinstance(value, Mapping) and not isinstance(value, Set)
    if keyed or hasattr(value, "columns") or not isinstance(value, Iterable):
        raise InvalidDataError(f"{name} is of type {type(value).__name__}; expected a list")


def refuse_graph(value: object, name: str) -> None:
    """A graph yields its nodes, which could pass for parents or for edges."""
    if hasattr(value, "edges"):
        raise InvalidDataError(f"{name} is a graph; use Position.from_networkx")


def is_truth_value(value: object) -> bool:
    """Is this Python's or NumPy's True or False? They equal 1 and 0, but name no such node."""
    return type(value).__name__ in ("bool", "bool_")


def whole_number_in(allowed: range | None, word: str) -> int | None:
    """The number that a person typed, if it is one of these.

    >>> [whole_number_in(range(9), word) for word in ("007", "9", "-1", "1e0")]
    [7, None, None, None]
    """
    is_readable = word.isdecimal() and len(word) <= 640  # the least that `int` can be limited to
    return int(word) if is_readable and (allowed is None or int(word) in allowed) else None
