"""Alice's forced line."""

from collections.abc import Sequence

from gameia.game.move import Node
from gameia.words.language import _, paragraph, plural

TOLD = 4  # rounds that are spelt out


def describe_line(line: Sequence[Node]) -> str:
    """
    >>> print(describe_line([3, 4, 5]))  # doctest: +NORMALIZE_WHITESPACE
    Alice paints 3, so Bob must paint 4. Then she paints 5, which has no unpainted neighbour and
    stays white. So she wins within 2 moves.
    """
    rounds, last = len(line) // 2, line[-1]
    if not rounds:
        return _(
            "Alice paints {node}, which has no unpainted neighbour and stays white.", node=last
        )
    told = rounds if rounds <= TOLD + 1 else TOLD
    pairs = [{"hers": line[2 * at], "his": line[2 * at + 1]} for at in range(told)]
    more = rounds - told
    return paragraph(
        _("Alice paints {hers}, so Bob must paint {his}.", **pairs[0]),
        *(_("She paints {hers}, and he must paint {his}.", **pair) for pair in pairs[1:]),
        plural(
            "{count:,} more such round follows.", "{count:,} more such rounds follow.", count=more
        )
        if more
        else None,
        _("Then she paints {node}, which has no unpainted neighbour and stays white.", node=last),
        _("So she wins within {moves:,} moves.", moves=rounds + 1),
    )
