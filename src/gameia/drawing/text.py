"""A position in plain ASCII, one node a line."""

from gameia.game.position import Position

BRACKETS = ("({})", "<{}> white", "[{}] black")  # by colour
DEEPEST_INDENT = 12


def draw_text(position: Position) -> str:
    """Draw a forest like a folder listing. A cut edge has an `x`.

    Each node's largest subtree comes last. Far enough in, it goes on straight below its parent, so
    that a deep tree needs few columns.

    >>> print(draw_text(Position.from_parents([1, 2, 1], cuts=1).paint(4).cut(2, 3)))
    (1)
     |--<4> white
     `--(2)
         `-x(3)
    """
    forest, sizes = position.forest, position.forest.sizes()
    lines = []
    pending = [(root, "", "") for root in forest.children(0)][::-1]
    while pending:
        node, lead, indent = pending.pop()
        lines.append(lead + BRACKETS[position.colours[node]].format(forest.label(node)))
        for rank, child in enumerate(sorted(forest.children(node), key=sizes.__getitem__)[::-1]):
            dash = "-" if position.links[child] else "x"
            if rank:
                pending.append((child, f"{indent} |-{dash}", f"{indent} |  "))
            elif len(indent) < 4 * DEEPEST_INDENT:
                pending.append((child, f"{indent} `-{dash}", f"{indent}    "))
            else:
                pending.append((child, f"{indent} {dash.replace('-', '|')}\n{indent}", indent))
    return "\n".join(lines)
