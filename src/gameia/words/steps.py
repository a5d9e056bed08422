"""What a step does."""

from gameia.game.move import Cut, Step
from gameia.game.player import Player
from gameia.game.position import Position, numbered
from gameia.game.state import BLACK
from gameia.words.language import _
from gameia.words.lists import listed, listed_edges


def describe_step(before: Position, step: Step) -> str:
    if isinstance(step, Cut):
        return _("Bob cuts {edge}.", edge=listed_edges([step]))
    node, state = step.node, numbered(before)
    if state.turn is Player.ALICE:
        return _("Alice paints {node}.", node=node)
    near = numbered(before.play(step)).joined_to(state.forest.number(node))
    turned = [state.forest.label(other) for other in near if state.colours[other] != BLACK]
    if not turned:
        if not step.cuts:
            return _("Bob paints {node}.", node=node)
        return _("Bob cuts {edges} and paints {node}.", edges=listed_edges(step.cuts), node=node)
    nodes = listed(turned, len(turned))
    if not step.cuts:
        return _("Bob paints {node}, which turns {nodes} black.", node=node, nodes=nodes)
    return _(
        "Bob cuts {edges} and paints {node}, which turns {nodes} black.",
        edges=listed_edges(step.cuts),
        node=node,
        nodes=nodes,
    )
