"""Counts and lists, as they stand in a sentence."""

from collections.abc import Collection, Iterable
from itertools import islice

from gameia.game.move import Edge
from gameia.words.language import _, plural

LONGEST_LIST = 8


def listed(items: Iterable[object], length: int, most: int = LONGEST_LIST) -> str:
    """A list of `length` items, shortened if it is long.

    >>> listed([1, 2, 3], 3), listed(range(20), 20)
    ('1, 2 and 3', '0, 1, 2, 3, 4, 5, 6, 7 and 12 more')
    """
    *others, last = (str(item) for item in islice(items, most))
    comma = _(", ")
    if length > most:
        more = length - most
        return _("{items} and {more:,} more", items=comma.join([*others, last]), more=more)
    return _("{items} and {last}", items=comma.join(others), last=last) if others else last


def listed_edges(edges: Collection[Edge]) -> str:
    return listed((f"{u}-{v}" for u, v in edges), len(edges))


def count_nodes(count: int) -> str:
    return plural("{count:,} node", "{count:,} nodes", count=count)


def count_cuts(count: int) -> str:
    return plural("{count:,} cut", "{count:,} cuts", count=count)
