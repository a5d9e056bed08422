"""The rules of the game."""

from gameia.words.language import _


def describe_rules() -> list[str]:
    return [
        _("Alice and Bob take turns, Alice first. Alice paints an unpainted node white."),
        _(
            "Bob paints an unpainted node black, and all its neighbours turn black too, even "
            "white ones."
        ),
        _("Bob may spend his cuts at any moment. Each removes an edge, and takes no turn."),
        _("When every node is painted, Alice wins if one is still white. Otherwise Bob wins."),
    ]
