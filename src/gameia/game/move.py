"""What a player can do."""

from collections.abc import Hashable
from typing import NamedTuple

Node = Hashable
Edge = tuple[Node, Node]


class Move(NamedTuple):
    """A turn: paint `node`. Bob first removes the edges in `cuts`."""

    node: Node
    cuts: tuple[Edge, ...] = ()


class Cut(NamedTuple):
    """A cut on its own. Bob may make one at any moment, and it takes no turn."""

    u: Node
    v: Node


Step = Move | Cut
