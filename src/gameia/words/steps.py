"""What a step does."""

from gameia.game.game import Game
from gameia.game.move import Cut, Node, Step
from gameia.game.player import Player
from gameia.game.position import Position, numbered
from gameia.game.rules import Referee
from gameia.words.language import _
from gameia.words.lists import listed, listed_edges


def describe_steps(game: Game) -> list[str]:
    referee = Referee(numbered(game.start))
    return [_describe(referee.turn, step, referee.play(step)) for step in game.steps]


def describe_step(before: Position, step: Step) -> str:
    return _describe(before.turn, step, Referee(numbered(before)).play(step))


def _describe(turn: Player, step: Step, turned: list[Node]) -> str:
    if isinstance(step, Cut):
        return _("Bob cuts {edge}.", edge=listed_edges([step]))
    node = step.node
    if turn is Player.ALICE:
        return _("Alice paints {node}.", node=node)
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
