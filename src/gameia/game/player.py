"""The two players."""

from enum import StrEnum


class Player(StrEnum):
    """Alice paints white and moves first. Bob paints black and holds the cuts."""

    ALICE = "Alice"
    BOB = "Bob"

    @property
    def opponent(self) -> "Player":
        """The other player."""
        return Player.BOB if self is Player.ALICE else Player.ALICE
