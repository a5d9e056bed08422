"""Mistakes that solutions make, as functions that say whether a run's cases expose them."""

from collections import Counter
from functools import cache

from gameia import winner


def bob(case):
    return winner(*case) == "Bob"


def matched(case):
    return winner(case.parents, case.nodes) == "Bob"


@cache
def _measures(parents):
    depths, sizes = [0, 0], [1] * (len(parents) + 2)
    for parent in parents:
        depths.append(depths[parent] + 1)
    for node in range(len(parents) + 1, 1, -1):
        sizes[parents[node - 2]] += sizes[node]
    return depths[1:], sizes, max(Counter(parents).values(), default=0)


def depths(case):
    return _measures(tuple(case.parents))[0]


def sizes(case):
    """Of each node's subtree, by its number."""
    return _measures(tuple(case.parents))[1]


def depth(case):
    return max(depths(case))


def children(case):
    """The most that a node has."""
    return _measures(tuple(case.parents))[2]


def edges(case):
    return [(parent, node) for node, parent in enumerate(case.parents, 2)]


def any_case(test):
    return lambda cases: any(map(test, cases))


def any_two(test):
    return lambda cases: any(map(test, cases, cases[1:]))


def in_place_of_the_matching(idea):
    """A solution with the right threshold, and another idea of which even trees are Bob's."""

    def is_wrong(case):
        decides = case.nodes % 2 == 0 and case.cuts >= case.nodes // 2 - 1
        return decides and bool(idea(case)) != matched(case)

    return is_wrong


def at_most(limit, nodes):
    return max(Counter(nodes).values(), default=0) <= limit


def no_twin_leaves(case):
    return at_most(1, (parent for parent, node in edges(case) if sizes(case)[node] == 1))


def no_twin_leaves_unrooted(case):
    degree = Counter(node for edge in edges(case) for node in edge)
    ends = [*edges(case), *(edge[::-1] for edge in edges(case))]
    return at_most(1, (near for near, leaf in ends if degree[leaf] == 1))


def equal_classes(case):
    return 2 * sum(level % 2 for level in depths(case)) == case.nodes


def odd_children(case, keep=lambda parent, size: True):
    odd = ((parent, sizes(case)[node]) for parent, node in edges(case) if sizes(case)[node] % 2)
    return [parent for parent, size in odd if keep(parent, size)]


def greedy(ordered):
    taken = set()
    for edge in ordered:
        if taken.isdisjoint(edge):
            taken.update(edge)
    return len(taken)


def two_odd_children(keep):
    """The right test, but blind to some of the odd subtrees."""
    return lambda case: at_most(1, odd_children(case, keep))


IDEAS = {
    "any even tree": lambda c: True,
    "only paths": lambda c: children(c) <= 1,
    "no twin leaves": no_twin_leaves,
    "no twin leaves, unrooted": no_twin_leaves_unrooted,
    "equal colour classes": equal_classes,
    "both of those": lambda c: equal_classes(c) and no_twin_leaves_unrooted(c),
    "pairs from the root down": lambda c: greedy(edges(c)) == c.nodes,
    "one pair may be missing": lambda c: greedy(edges(c)[::-1]) >= c.nodes - 2,
    "the root is not checked": two_odd_children(lambda parent, size: parent != 1),
    "only the root is checked": two_odd_children(lambda parent, size: parent == 1),
    "three odd children are needed": lambda c: at_most(2, odd_children(c)),
    "odd children are counted mod 2": lambda c: all(
        n % 2 for n in Counter(odd_children(c)).values()
    ),
    "exactly two odd children": lambda c: 2 not in Counter(odd_children(c)).values(),
    "a count in a byte": lambda c: all(n % 256 <= 1 for n in Counter(odd_children(c)).values()),
    "a count in a signed byte": lambda c: all(
        (n + 128) % 256 - 128 <= 1 for n in Counter(odd_children(c)).values()
    ),
    "at most two children": lambda c: matched(c) and children(c) <= 2,
    "partners have consecutive numbers": lambda c: all(p == n - 1 for p, n in edges(c)[::2]),
    "parents never decrease": lambda c: matched(c) and sorted(c.parents) == list(c.parents),
    "the root is a leaf": lambda c: matched(c) and list(c.parents).count(1) == 1,
    **{
        f"only subtrees of up to {most}": two_odd_children(lambda _, size, most=most: size <= most)
        for most in (3, 5, 9, 15, 31)
    },
    **{
        f"only the first {most} nodes": two_odd_children(lambda node, _, most=most: node <= most)
        for most in (5, 10, 50, 100, 255)
    },
}
THRESHOLDS = {
    "N/2": lambda n: n // 2,
    "N/2 - 2": lambda n: n // 2 - 2,
    "N - 1": lambda n: n - 1,
    "none": lambda n: 0,
    "at least one": lambda n: max(1, n // 2 - 1),
    "a third": lambda n: (n - 1) // 3,
    "N/2 - 1 in a signed byte": lambda n: (n // 2 + 127) % 256 - 128,
}
twin_leaves = in_place_of_the_matching(no_twin_leaves)
colour_classes = in_place_of_the_matching(equal_classes)


def _mistakes():
    for name, idea in IDEAS.items():
        yield name, any_case(in_place_of_the_matching(idea))
    for name, needed in THRESHOLDS.items():
        wrong = any_case(lambda c, f=needed: (c.cuts >= f(c.nodes) and matched(c)) != bob(c))
        yield f"cuts needed: {name}", wrong
    yield "K must be exact", any_case(lambda c: c.cuts > c.nodes // 2 - 1 and bob(c))
    yield "K must be below N", any_case(lambda c: c.cuts >= c.nodes and bob(c))
    yield "K of N is always enough", any_case(lambda c: c.cuts >= c.nodes and not bob(c))
    yield "K in a byte", any_case(lambda c: bob(c) and not bob(c._replace(cuts=c.cuts % 256)))
    yield "an odd node is forgiven", any_case(lambda c: c.nodes % 2 and c.nodes > 400)
    for k in range(501):
        yield f"Bob loses with K = {k}", any_case(lambda c, k=k: c.cuts == k and bob(c))
    for n in range(1, 501):
        yield f"a crash at N = {n}", any_case(lambda c, n=n: c.nodes == n)
    for n in range(4, 501, 2):
        short = any_case(lambda c, n=n: (c.nodes, c.cuts) == (n, n // 2 - 2) and matched(c))
        yield f"one cut short wins at N = {n}", short
        yield f"Bob loses at N = {n}", any_case(lambda c, n=n: c.nodes == n and bob(c))
    for most in 2, 10, 50, 100, 200, 248:
        yield f"room for {most} children", any_case(lambda c, m=most: children(c) > m and bob(c))
        yield f"room for depth {2 * most}", any_case(lambda c, m=most: depth(c) > 2 * m and bob(c))
    yield "room for 498 children", any_case(lambda c: children(c) > 498)
    yield "room for 99 cases", lambda cases: len(cases) > 99
    yield "edges are never cleared", lambda cases: sum(c.nodes for c in cases) > 49_900
    yield "one case is read as many", lambda cases: len(cases) == 1
    kinds = {
        "one node": lambda c: c.nodes == 1,
        "an odd tree": lambda c: c.nodes % 2 and c.nodes > 1,
        "too few cuts": lambda c: matched(c) and not bob(c),
        "an unmatched even tree": lambda c: c.nodes % 2 == 0 and not matched(c),
        "Bob's": bob,
    }
    growths = {"smaller": int.__gt__, "larger": int.__lt__, "any": lambda a, b: True}
    for first, is_first in kinds.items():
        for second, is_second in kinds.items():
            for size, fits in growths.items():
                if size != "any" and "one node" in (first, second):
                    continue
                test = any_two(
                    lambda a, b, f=is_first, s=is_second, g=fits: (
                        g(a.nodes, b.nodes) and f(a) and s(b)
                    )
                )
                yield f"{first} spoils the next case: {second}, {size}", test


MISTAKES = dict(_mistakes())
