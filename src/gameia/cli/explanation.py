"""A case's explanation for people, as `explain` and `stress` print it."""

from textwrap import fill, indent

from gameia.drawing.text import draw_text
from gameia.engine.analysis import perfect_game
from gameia.engine.evidence import Evidence
from gameia.words.play import counted, describe_evidence, describe_step

SMALL = 20  # nodes of a tree that is drawn and played out


def explanation(number: int, evidence: Evidence) -> str:
    position = evidence.position
    nodes = len(position.forest)
    sizes = f"{counted(nodes, 'node')}, {counted(position.cuts, 'cut')}"
    parts = [fill(describe_evidence(evidence), 78, break_on_hyphens=False)]
    if nodes <= SMALL:
        game = perfect_game(position)
        steps = [
            f"  {describe_step(*pair)}" for pair in zip(game.positions(), game.steps, strict=False)
        ]
        white = sorted(game.position.white, key=position.forest.number)
        end = f"Still white: {', '.join(map(str, white))}." if white else "Every node is black."
        parts += [draw_text(position), "\n".join(["A perfect game:", *steps, f"  {end}"])]
    return f"Case {number} ({sizes}): {evidence.winner} wins.\n" + indent("\n\n".join(parts), "  ")
