"""Why the winner of an opening wins."""

from collections.abc import Iterable

from gameia.engine.analysis import analyse
from gameia.engine.evidence import Evidence, Reason
from gameia.game.position import numbered
from gameia.words.analysis import describe_price
from gameia.words.language import _, paragraph, plural
from gameia.words.line import describe_line
from gameia.words.lists import listed, listed_edges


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
    if held >= needed:
        price = plural(
            "That takes {count:,} cut, and he has {held:,}.",
            "That takes {count:,} cuts, and he has {held:,}.",
            count=needed,
            held=held,
        )
    else:
        price = plural(
            "That takes {count:,} cut, but he has {held:,}.",
            "That takes {count:,} cuts, but he has {held:,}.",
            count=needed,
            held=held,
        )
    return paragraph(
        _("The nodes split into pairs of neighbours, in one way only: {pairs}.", pairs=pairs),
        _("To part the pairs Bob must cut {edges}.", edges=listed_edges(evidence.cuts)),
        price,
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
