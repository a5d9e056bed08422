#!/usr/bin/env python3
# Bob wins exactly when the tree splits into pairs of neighbours, and he can cut the N/2 - 1 edges
# between the pairs. He then answers each of Alice's nodes with its partner.

from __future__ import annotations

import sys


def bob_wins(n: int, k: int, parent: list[int]) -> bool:
    if k < n // 2 - 1:
        return False
    # Children come after their parents. A node that no child has taken must take its parent.
    paired = [False] * (n + 1)
    for node in range(n, 1, -1):
        if not paired[node]:
            if paired[parent[node]]:
                return False
            paired[node] = paired[parent[node]] = True
    return paired[1]


if __name__ == "__main__":
    numbers = map(int, sys.stdin.read().split())
    for _ in range(next(numbers)):
        n, k = next(numbers), next(numbers)
        parent = [0, 0] + [next(numbers) for _ in range(n - 1)]
        print("Bob" if bob_wins(n, k, parent) else "Alice")
