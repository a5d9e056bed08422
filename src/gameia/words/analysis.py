"""Who wins a position, why, and how."""

from gameia.engine.analysis import Analysis
from gameia.engine.cause import Cause, cause_of
from gameia.game.move import Node
from gameia.game.player import Player
from gameia.game.position import numbered
from gameia.words.language import _, paragraph, plural
from gameia.words.line import describe_line, named_in_line
from gameia.words.lists import LONGEST_LIST, listed
from gameia.words.steps import describe_step


def describe_winner(analysis: Analysis) -> str:
    if analysis.position.outcome is Player.ALICE:
        return _("Alice has won: every node is painted, and a white one remains.")
    if analysis.position.outcome is Player.BOB:
        return _("Bob has won: every node is black.")
    return _("{player} wins from here.", player=analysis.winner)


def describe_cause(analysis: Analysis) -> str:
    """Why the winner of an unfinished position wins."""
    cause, number = cause_of(analysis)
    match cause:
        case Cause.SAFE_NODE:
            node = numbered(analysis.position).forest.label(number)
            return _("White node {node} has no unpainted neighbour, so it stays white.", node=node)
        case Cause.WHITE_LEFT:
            return _("Bob left a node white, and Alice can keep him too busy to come back to it.")
        case Cause.NO_MATCHING:
            return _("The unpainted nodes cannot all be split into pairs of neighbours.")
        case Cause.PAIRS:
            pairs = _("The unpainted nodes split into pairs.")
        case Cause.WHITE_OUT_OF_REACH:
            return _("No move of Bob's turns every white node black.")
        case Cause.NO_MOVE_LEAVES_PAIRS:
            return _(
                "Each move of Bob's leaves a white node, or unpainted nodes that cannot all be "
                "paired."
            )
        case Cause.A_MOVE_LEAVES_PAIRS if analysis.winner is Player.BOB:
            pairs = _("He can leave no node white and the rest in pairs.")
        case Cause.A_MOVE_LEAVES_PAIRS:
            pairs = _("Bob must leave no node white and the rest in pairs.")
    return paragraph(pairs, describe_price(number, analysis.position.cuts))


def hint(analysis: Analysis) -> tuple[str, list[Node]]:
    """Who wins, why and how; and the nodes to paint that it names."""
    if analysis.position.outcome:
        return describe_winner(analysis), []
    way, named = _way_to_win(analysis)
    return paragraph(describe_winner(analysis), describe_cause(analysis), way), named


def _way_to_win(analysis: Analysis) -> tuple[str, list[Node]]:
    position, move = analysis.position, analysis.best_move
    if not move or not analysis.winning_nodes:
        return "", []
    if (line := analysis.forced_line) and line[0] == move.node:
        return describe_line(line), named_in_line(line)
    nodes = sorted(analysis.winning_nodes, key=numbered(position).forest.number)
    step, names = describe_step(position, move), listed(nodes, len(nodes))
    if len(nodes) == 1:
        way = _("Only node {node} wins: {step}", node=move.node, step=step)
    elif position.turn is Player.BOB and position.cuts:
        way = _("With the right cuts, nodes {nodes} win. One way: {step}", nodes=names, step=step)
    else:
        way = _("Nodes {nodes} win. One way: {step}", nodes=names, step=step)
    return way, [*nodes[:LONGEST_LIST], move.node]


def describe_price(needed: int, held: int) -> str:
    if not needed:
        return _("That takes no cut.")
    if needed > held:
        return plural(
            "Parting them takes {count:,} cut, but Bob has only {held:,}.",
            "Parting them takes {count:,} cuts, but Bob has only {held:,}.",
            count=needed,
            held=held,
        )
    return plural(
        "Parting them takes {count:,} cut, and Bob has {held:,}.",
        "Parting them takes {count:,} cuts, and Bob has {held:,}.",
        count=needed,
        held=held,
    )
