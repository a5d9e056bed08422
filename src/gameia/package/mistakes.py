"""Real misconceptions, each as an edit to an accepted solution. The test data defeats them all."""

from typing import NamedTuple

MATCHING = """\
    # Children come after their parents. A node that no child has taken must take its parent.
    paired = [False] * (n + 1)
    for node in range(n, 1, -1):
        if not paired[node]:
            if paired[parent[node]]:
                return False
            paired[node] = paired[parent[node]] = True
    return paired[1]
"""


class Mistake(NamedTuple):
    file: str
    belief: str
    right: str
    wrong: str

    def made_in(self, solution: str) -> str:
        """The solution with this mistake, and with the belief in place of its opening comment."""
        header, _, body = solution.partition("\n\n")
        assert body.count(self.right) == 1, f"{self.file} no longer fits the solution"
        shebang = [line for line in header.splitlines() if line.startswith("#!")]
        comment = f"{'#' if shebang else '//'} Wrong: {self.belief}"
        return "\n".join([*shebang, comment, "", body.replace(self.right, self.wrong)])


MISTAKES = [
    Mistake(
        "twin_leaves.py",
        "an even tree is taken to have a perfect matching unless a node has two leaf children.",
        MATCHING,
        "    above_leaves = [parent[node] for node in set(range(2, n + 1)) - set(parent)]\n"
        "    return n % 2 == 0 and len(set(above_leaves)) == len(above_leaves)\n",
    ),
    Mistake(
        "colour_classes.py",
        "two colour classes of equal size are taken for a perfect matching.",
        MATCHING,
        "    colour = [0] * (n + 1)\n"
        "    for node in range(2, n + 1):\n"
        "        colour[node] = 1 - colour[parent[node]]\n"
        "    return 2 * sum(colour) == n\n",
    ),
    Mistake(
        "even_is_enough.py",
        "every tree of even size is taken to split into pairs.",
        MATCHING,
        "    return n % 2 == 0\n",
    ),
    Mistake(
        "root_first.py",
        "pairs are made from the root down, where the choice of a child is not forced.",
        MATCHING,
        "    paired = [False] * (n + 1)\n"
        "    for node in range(2, n + 1):\n"
        "        if not paired[parent[node]]:\n"
        "            paired[node] = paired[parent[node]] = True\n"
        "    return all(paired[1:])\n",
    ),
    Mistake(
        "root_left_out.py",
        "the root is never checked for a partner.",
        "return paired[1]",
        "return True",
    ),
    Mistake(
        "a_cut_for_each_pair.py",
        "N/2 pairs are taken to need N/2 cuts, where one fewer parts them.",
        "k < n // 2 - 1",
        "k < n // 2",
    ),
    Mistake(
        "cuts_ignored.py",
        "a perfect matching is taken to be enough, however few cuts Bob has.",
        "    if k < n // 2 - 1:\n        return False\n",
        "",
    ),
    Mistake(
        "stale_pairs.cpp",
        "the pairs of one case are still there in the next.",
        "    for (int node = 1; node <= n; node++) paired[node] = false;\n",
        "",
    ),
    Mistake(
        "unread_parents.cpp",
        "an odd N is answered at once, and its parents are read as the next case.",
        "&n, &k);\n",
        '&n, &k);\n        if (n % 2) { puts("Alice"); continue; }\n',
    ),
]
