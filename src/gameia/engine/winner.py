"""The opening position of a tree that is already in memory."""

from collections.abc import Iterable

from gameia.game.checks import checked_cuts
from gameia.game.parents import bad_parent_in, parent_buffer
from gameia.game.player import Player
from gameia.kernel.theorem import decide

_PLAYERS = (Player.ALICE, Player.BOB)


def winner(parents: Iterable[int], cuts: int) -> Player:
    """Who wins from the opening position.

    Bob wins exactly when the tree has a perfect matching and `cuts` is at least N/2 - 1.
    `parents` are those of nodes 2 to N, each smaller than its node. A contiguous array of 32-bit
    or 64-bit integers is read in place. Takes O(N) time.

    >>> print(winner([1, 2, 3], cuts=1), winner([1, 2, 3], cuts=0))
    Bob Alice
    """
    return winner_and_parities(parent_buffer(parents), checked_cuts(cuts))[0]


def winner_and_parities(parents: memoryview, cuts: int) -> tuple[Player, bytearray | memoryview]:
    """The winner, and for each node a 1 if its subtree has an even number of nodes."""
    bob, even = decide(parents, min(cuts, len(parents)))  # more cuts than edges change nothing
    if bob < 0:
        raise bad_parent_in(parents, -bob)
    return _PLAYERS[bob], even
