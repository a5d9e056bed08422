"""A case of the judge format."""

from collections.abc import Sequence
from typing import NamedTuple


class Case(NamedTuple):
    """A tree, as the parents of nodes 2 to N, and Bob's cuts."""

    parents: Sequence[int]
    cuts: int

    @property
    def nodes(self) -> int:
        """N."""
        return len(self.parents) + 1

    def frozen(self) -> "Case":
        """The same case, fit to be compared and hashed."""
        return self if isinstance(self.parents, tuple) else Case(tuple(self.parents), self.cuts)
