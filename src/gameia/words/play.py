"""Evidence, analyses and moves in plain sentences."""

from collections.abc import Iterable, Sequence
from itertools import islice

from gameia.engine.analysis import Analysis, analyse
from gameia.engine.evidence import Evidence, Reason
from gameia.game.move import Cut, Edge, Step
from gameia.game.player import Player
from gameia.game.position import BLACK, UNPAINTED, WHITE, Position

LONGEST_LIST = 8


def counted(number: int, thing: str) -> str:
    """
    >>> counted(1, "cut"), counted(2000, "node")
    ('1 cut', '2,000 nodes')
    """
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def listed(items: Iterable[object], length: int) -> str:
    """A list in words, shortened if it is long.

    >>> listed([1, 2, 3], 3), listed(range(20), 20)
    ('1, 2 and 3', '0, 1, 2, 3, 4, 5, 6, 7 and 12 more')
    """
    words = [str(item) for item in islice(items, LONGEST_LIST)]
    if length > LONGEST_LIST:
        words.append(f"{length - LONGEST_LIST:,} more")
    return " and ".join(filter(None, [", ".join(words[:-1]), words[-1]]))


def _edges(edges: Sequence[Edge]) -> str:
    return listed((f"{u}-{v}" for u, v in edges), len(edges))


def describe_evidence(evidence: Evidence) -> str:
    """Why the winner of an opening position wins, and Alice's first move if it is she."""
    if evidence.reason is Reason.PAIRED:
        return (
            f"{_pairs_and_cuts(evidence)} Then, whichever node Alice paints, he paints its "
            "partner. That turns her node black and touches nothing else."
        )
    move = analyse(evidence.position).best_move
    assert move
    return f"{_why_alice_wins(evidence)} Her winning first move: paint node {move.node}."


def _pairs_and_cuts(evidence: Evidence) -> str:
    held, needed = evidence.position.cuts, len(evidence.cuts)
    if not needed:
        return f"The two nodes are a pair, {_edges(evidence.pairs)}, and Bob needs no cut."
    return (
        f"The nodes split into pairs of neighbours, in one way only: {_edges(evidence.pairs)}. "
        f"To part the pairs Bob must cut {_edges(evidence.cuts)}. That takes "
        f"{counted(needed, 'cut')}, {'and he has' if held >= needed else 'but he has'} {held:,}."
    )


def _why_alice_wins(evidence: Evidence) -> str:
    nodes = len(evidence.position.forest)
    if nodes == 1:
        return "There is one node, and Bob never gets a turn."
    if evidence.reason is Reason.TOO_FEW_CUTS:
        return (
            f"{_pairs_and_cuts(evidence)} Alice paints leaves. Bob must answer each with its "
            "neighbour and cut that pair off, and his cuts run out."
        )
    if evidence.reason is Reason.ODD_SIZE:
        cause = f"The tree has {nodes:,} nodes, an odd number"
    else:
        branches = evidence.branches
        cause = (
            f"Removing node {evidence.node} leaves {len(branches):,} branches of odd size "
            f"({listed(map(len, branches), len(branches))} nodes). Each has a node to spare, "
            f"and node {evidence.node} can pair with only one"
        )
    return (
        f"{cause}, so the nodes cannot all be split into pairs of neighbours, and no number of "
        "cuts helps Bob. Alice makes him use up the nodes in pairs, until one has no partner."
    )


def describe_analysis(analysis: Analysis) -> str:
    """Who wins a position, and why."""
    position = analysis.position
    if position.outcome is Player.ALICE:
        return "Alice has won: every node is painted, and a white one remains."
    if position.outcome is Player.BOB:
        return "Bob has won: every node is black."
    why = _with_alice_to_move if position.turn is Player.ALICE else _with_bob_to_move
    return f"{analysis.winner} wins from here: {_safe_node(analysis) or why(analysis)}."


def _numbers(position: Position, colour: int) -> list[int]:
    return [node for node in position.forest.numbers if position.colours[node] == colour]


def _safe_node(analysis: Analysis) -> str | None:
    for node in _numbers(analysis.position, WHITE):
        if not analysis.facts.degree[node]:
            label = analysis.position.forest.label(node)
            return f"white node {label} has no unpainted neighbour, so it stays white"
    return None


def _with_alice_to_move(analysis: Analysis) -> str:
    facts = analysis.facts
    if facts.whites:
        return "Bob left a node white, and she can keep him too busy to come back to it"
    if facts.unmatched:
        return "the unpainted nodes cannot all be split into pairs of neighbours"
    return (
        f"the unpainted nodes split into pairs. {_price(facts.edges - facts.size // 2, analysis)}"
    )


def _with_bob_to_move(analysis: Analysis) -> str:
    facts, unpainted = analysis.facts, _numbers(analysis.position, UNPAINTED)
    answers = [node for node in unpainted if facts.whites_near[node] == facts.whites]
    if not answers:
        return "no move of Bob's turns every white node black"
    costs = [facts.cost[node] for node in answers if not facts.flaws[node]]
    if not costs:
        return (
            "each move of Bob's leaves a white node, or unpainted nodes that cannot all be paired"
        )
    return f"he can leave no node white and the rest in pairs. {_price(min(costs), analysis)}"


def _price(needed: int, analysis: Analysis) -> str:
    held = analysis.position.cuts
    if not needed:
        return "He needs no cut"
    return f"Parting them takes {counted(needed, 'cut')}, and Bob has {held:,}"


def describe_step(before: Position, step: Step) -> str:
    """What a step does."""
    if isinstance(step, Cut):
        return f"Bob cuts {_edges([step])}."
    cuts = f" cuts {_edges(step.cuts)} and" if step.cuts else ""
    sentence = f"{before.turn}{cuts} paints {step.node}"
    if before.turn is Player.ALICE:
        return f"{sentence}."
    after, forest = before.play(step), before.forest
    near = after.joined_to(forest.number(step.node))
    turned = [forest.label(node) for node in near if before.colours[node] != BLACK]
    return sentence + (f", which turns {listed(turned, len(turned))} black." if turned else ".")


def hint(analysis: Analysis) -> str:
    """Who wins and why, and how, if it is the side to move."""
    position, move = analysis.position, analysis.best_move
    if not move or not analysis.winning_nodes:
        return describe_analysis(analysis)
    nodes = sorted(analysis.winning_nodes, key=position.forest.number)
    how = (
        f"Only node {move.node} wins"
        if len(nodes) == 1
        else f"Nodes {listed(nodes, len(nodes))} win. One way"
    )
    return f"{describe_analysis(analysis)} {how}: {describe_step(position, move)}"
