"""What each shape of tree is, and what each group of the suite covers."""

from gameia.words.language import _


def name_shapes() -> dict[str, str]:
    return {
        "mixed": _("mixed"),
        "path": _("path"),
        "star": _("star"),
        "binary": _("binary"),
        "caterpillar": _("caterpillar"),
        "broom": _("broom"),
        "spider": _("spider"),
        "random": _("random"),
        "deep": _("deep"),
        "wide": _("wide"),
    }


def describe_shapes() -> dict[str, str]:
    return {
        "mixed": _("any of those below: matched, nearly matched or plain"),
        "path": _("one line of nodes"),
        "star": _("every node joined to node 1"),
        "binary": _("a complete binary tree"),
        "caterpillar": _("a path with a leaf on each node"),
        "broom": _("a path that ends in a star"),
        "spider": _("paths of about equal length from node 1"),
        "random": _("each parent is any earlier node"),
        "deep": _("each parent is one of the last three nodes"),
        "wide": _("each parent is one of the first sqrt(N) nodes"),
    }


def describe_groups() -> dict[str, str]:
    return {
        "sample": _("the contest's sample"),
        "alone": _("the smallest cases, each alone in its file"),
        "tiny": _("every parent array up to 6 nodes, with K from 0 to N and the largest K"),
        "small": _("every parent array of 7 and 8 nodes, with K around the threshold"),
        "near_misses": _(
            "perfect matchings and near misses of 10 to 30 nodes, numbered in many ways"
        ),
        "tiny_dense": _("every parent array up to 6 nodes, with K around the threshold"),
        "small_dense": _("every rooted tree of 7 and 8 nodes, with K around the threshold"),
        "near_misses_dense": _(
            "perfect matchings and near misses of 10 to 30 nodes, numbered in many ways"
        ),
        "every_n_and_k": _("every N with K at the threshold and one short of it, and every K"),
        "orders": _("each kind of case after each other, for leftover state and unread input"),
        "every_k": _("every K, on a matched tree that it is enough for and on one that it is not"),
        "every_n": _("every N, with K at the threshold and one short of it"),
        "shapes": _("every named shape of 32 to 500 nodes: plain, matched and nearly matched"),
        "extremes": _("the largest T, N, K, depth and degree"),
    }
