"""A plain Python contest solution. It trusts its input, and its layout."""

import sys


def winner(nodes, cuts, parents):
    if nodes % 2 or cuts < nodes // 2 - 1:
        return "Alice"
    paired = bytearray(nodes + 1)
    for node, parent in zip(range(nodes, 1, -1), reversed(parents), strict=True):
        if not paired[node]:
            if paired[parent]:
                return "Alice"
            paired[parent] = 1
    return "Bob"


if __name__ == "__main__":
    read = sys.stdin.buffer.readline
    cases = range(int(read()))
    print("\n".join(winner(*map(int, read().split()), [*map(int, read().split())]) for _ in cases))
