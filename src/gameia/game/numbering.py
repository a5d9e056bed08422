"""Number the nodes of a forest so that parents come first. Cython compiles this file."""

from __future__ import annotations

from array import array
from typing import Any

import cython
from cython import Py_ssize_t as Index

Places: Any = cython.typedef(cython.uint[::1])
Ends: Any = cython.typedef(cython.sint[::1])


def breadth_first(size: Index, ends: Places) -> tuple[array[int], array[int], int]:
    """The parents by number; the nodes in their new order; and an end of a cycle's edge, or -1.

    The nodes are 0 to `size` - 1, and edge i joins `ends[2i]` to `ends[2i + 1]`.
    """
    if len(ends) % 2 or not 0 <= size < 1 << 30 or len(ends) >= 1 << 31:
        raise ValueError("expected pairs of ends, and fewer than 2^30 nodes")
    # The ends at a node form a linked list.
    first: Ends = array("i", [-1]) * size
    following: Ends = array("i", [-1]) * len(ends)
    end: Index
    for end in range(len(ends) - 1, -1, -1):
        node: Index = ends[end]
        if node >= size:
            raise ValueError("expected each end to be a node")
        following[end] = first[node]
        first[node] = end

    all_parents, whole_order = array("I", [0]) * (size + 1), array("I", [0]) * size
    parents: Places = all_parents
    order: Places = whole_order
    numbers: Places = array("I", [0]) * size
    numbered: Index = 0
    root: Index = 0
    number: Index
    for number in range(1, size + 1):
        if number > numbered:  # another tree starts
            while numbers[root]:
                root += 1
            order[numbered] = root
            numbered += 1
            numbers[root] = numbered
        end = first[order[number - 1]]
        while end >= 0:
            other: Index = ends[end ^ 1]
            if not numbers[other]:
                order[numbered] = other
                numbered += 1
                numbers[other], parents[numbered] = numbered, number
            elif numbers[other] != parents[number]:
                return all_parents, whole_order, end
            end = following[end]
    return all_parents, whole_order, -1
