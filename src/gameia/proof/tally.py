"""What a check by machine found."""

from dataclasses import dataclass, field

from gameia.game.position import Position


@dataclass
class Tally:
    """For one size, or for a part of the work on it."""

    nodes: int
    checked: int = 0  # trees, or positions
    bob_wins: int = 0  # how many of those; on a tree, with enough cuts
    disagreements: list[Position] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        self.checked += other.checked
        self.bob_wins += other.bob_wins
        self.disagreements += other.disagreements
