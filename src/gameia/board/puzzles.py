"""A ladder of puzzles that teaches the theorem. Each is played from the side that can win."""

from typing import NamedTuple

from gameia.game.position import Position


class Puzzle(NamedTuple):
    title: str
    advice: str
    parents: list[int]
    cuts: int

    def position(self) -> Position:
        return Position.from_parents(self.parents, self.cuts)


PUZZLES = [
    Puzzle(
        "Odd one out",
        "Keep one node white to the end. What must Bob do if you paint next to a leaf?",
        [1, 1, 2, 3],
        cuts=2,
    ),
    Puzzle(
        "Partners",
        "Turn every node black. Answer each white node at once, and cut before you paint.",
        [1, 1, 2],
        cuts=1,
    ),
    Puzzle(
        "Find the pairs",
        "Every node has one right partner. Start from the leaves to find them.",
        [1, 1, 1, 2, 3, 3, 7],
        cuts=3,
    ),
    Puzzle(
        "One cut short",
        "The same tree, but Bob has a cut fewer. Make him spend one on every turn.",
        [1, 1, 1, 2, 3, 3, 7],
        cuts=2,
    ),
    Puzzle(
        "Three odd branches",
        "An even tree, and Bob has all the cuts he could want. Why can he not pair it up?",
        [1, 1, 1, 2, 3, 4, 5, 6, 7],
        cuts=9,
    ),
    Puzzle(
        "No cut to spare",
        "Pair the nodes in your head first, and waste nothing.",
        [1, 1, 1, 2, 3, 3, 3, 4, 5, 7, 8, 9, 13],
        cuts=6,
    ),
    Puzzle(
        "Near miss",
        "This tree looks as if it splits into pairs. One careless move, and it does.",
        [1, 1, 1, 2, 2, 3, 3, 3, 4, 5, 7, 8, 12],
        cuts=6,
    ),
]
