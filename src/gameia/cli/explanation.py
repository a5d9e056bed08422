"""A case's explanation for people, as `explain` and `stress --why` print it."""

from textwrap import indent

from gameia.drawing.text import draw_text
from gameia.engine.analysis import perfect_game
from gameia.engine.evidence import Evidence
from gameia.game.position import Position, numbered
from gameia.words.evidence import describe_evidence
from gameia.words.language import _
from gameia.words.layout import wrap
from gameia.words.lists import count_cuts, count_nodes
from gameia.words.steps import describe_steps

SMALL = 20  # nodes of a tree that is drawn and played out


def explanation(number: int, evidence: Evidence) -> str:
    position = evidence.position
    nodes = len(numbered(position).forest)
    heading = _(
        "Case {number} ({nodes}, {cuts}): {player} wins.",
        number=number,
        nodes=count_nodes(nodes),
        cuts=count_cuts(position.cuts),
        player=evidence.winner,
    )
    parts = [wrap(describe_evidence(evidence), 78)]
    if nodes <= SMALL:
        parts += [draw_text(position), _played_out(position)]
    return heading + "\n" + indent("\n\n".join(parts), "  ")


def _played_out(start: Position) -> str:
    game = perfect_game(start)
    lines = describe_steps(game)
    if white := sorted(game.position.white, key=numbered(start).forest.number):
        lines.append(_("Still white: {nodes}.", nodes=_(", ").join(map(str, white))))
    else:
        lines.append(_("Every node is black."))
    return "\n  ".join([_("A perfect game:"), *lines])
