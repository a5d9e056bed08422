"""Why the winner of an opening wins."""

from collections.abc import Iterable
from textwrap import indent

from gameia.engine.analysis import analyse, perfect_game
from gameia.engine.evidence import Evidence, Reason
from gameia.game.position import Position, numbered
from gameia.words.analysis import describe_price
from gameia.words.language import _, paragraph, plural
from gameia.words.layout import wrap
from gameia.words.line import describe_line
from gameia.words.lists import count_cuts, count_nodes, listed, listed_edges
from gameia.words.steps import describe_steps
from gameia.words.tree import draw_text

PLAYED_OUT = 20  # nodes of a tree that is drawn and played out


def describe_evidence(evidence: Evidence) -> str:
    """Why the winner of an opening position wins, and how Alice does if it is she."""
    if evidence.reason is Reason.PAIRED:
        return paragraph(
            _pairs_and_cuts(evidence),
            _(
                "Then, whichever node Alice paints, he paints its partner. "
                "That turns her node black and touches nothing else."
            ),
        )
    if evidence.line:
        return paragraph(_why_alice_wins(evidence), describe_line(evidence.line))
    move = analyse(evidence.position).best_move
    assert move
    first = _("Her winning first move: paint node {node}.", node=move.node)
    return paragraph(_why_alice_wins(evidence), first)


def summarise_evidence(evidence: Evidence, branch_names: Iterable[str]) -> str:
    """The reason in a sentence or two, for a picture that shows the evidence itself."""
    if evidence.pairs:
        price = describe_price(len(evidence.cuts), evidence.position.cuts)
        return paragraph(_("The nodes split into pairs of neighbours."), price)
    if evidence.reason is Reason.ODD_SIZE:
        cause = _("N is odd, so the nodes cannot all be paired.")
    else:
        sizes = map("{}: {}".format, branch_names, map(len, evidence.branches))
        cause = _(
            "Node {node} has {branches:,} odd branches (sizes {sizes}), and can pair with only "
            "one.",
            node=evidence.node,
            branches=len(evidence.branches),
            sizes=listed(sizes, len(evidence.branches), most=4),
        )
    bound = plural(
        "By the numbered move, Alice wins at once.",
        "By the numbered moves, Alice wins within {count:,} moves of her own.",
        count=len(evidence.line) // 2 + 1,
    )
    return paragraph(cause, bound)


def _pairs_and_cuts(evidence: Evidence) -> str:
    held, needed, pairs = evidence.position.cuts, len(evidence.cuts), listed_edges(evidence.pairs)
    if not needed:
        return _("The two nodes are a pair, {pair}, and Bob needs no cut.", pair=pairs)
    return paragraph(
        _("The nodes split into pairs of neighbours, in one way only: {pairs}.", pairs=pairs),
        _("Bob would have to cut {edges}.", edges=listed_edges(evidence.cuts)),
        describe_price(needed, held),
    )


def _why_alice_wins(evidence: Evidence) -> str:
    nodes = len(numbered(evidence.position).forest)
    if nodes == 1:
        return _("There is one node, and Bob never gets a turn.")
    if evidence.reason is Reason.TOO_FEW_CUTS:
        return paragraph(
            _pairs_and_cuts(evidence),
            _(
                "Alice paints leaves. Bob must answer each with its neighbour and cut that pair "
                "off, and his cuts run out."
            ),
        )
    if evidence.reason is Reason.ODD_SIZE:
        cause = _("The tree has {nodes:,} nodes, an odd number.", nodes=nodes)
    else:
        cause = _(
            "Removing node {node} leaves {branches:,} branches of odd size (sizes {sizes}). "
            "Each has a node to spare, and node {node} can pair with only one.",
            node=evidence.node,
            branches=len(evidence.branches),
            sizes=listed(map(len, evidence.branches), len(evidence.branches)),
        )
    return paragraph(
        cause,
        _(
            "So the nodes cannot all be split into pairs of neighbours, and no number of cuts "
            "helps Bob."
        ),
    )


def explanation(number: int, evidence: Evidence) -> str:
    """A whole case, as `explain` and `stress --why` print it."""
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
    if nodes <= PLAYED_OUT:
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
