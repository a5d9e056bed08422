"""Named shapes of tree. Each yields the parents of nodes 2 to N, in constant memory.

`words.cases` says what each one is. They draw only on `Random.random`, whose sequence Python
keeps the same in every version.
"""

from collections.abc import Callable, Iterable, Sequence
from itertools import chain, repeat
from math import isqrt
from random import Random
from typing import TypeVar

T = TypeVar("T")
Shape = Callable[[int, Random], Iterable[int]]


def between(least: int, most: int, rng: Random) -> int:
    return least + int(rng.random() * (most - least + 1))


def pick(choices: Sequence[T], rng: Random) -> T:
    return choices[int(rng.random() * len(choices))]


def path(nodes: int, rng: Random) -> Iterable[int]:
    return range(1, nodes)


def star(nodes: int, rng: Random) -> Iterable[int]:
    return repeat(1, nodes - 1)


def binary(nodes: int, rng: Random) -> Iterable[int]:
    return (node // 2 for node in range(2, nodes + 1))


def caterpillar(nodes: int, rng: Random) -> Iterable[int]:
    return (node - 1 - node % 2 for node in range(2, nodes + 1))


def broom(nodes: int, rng: Random) -> Iterable[int]:
    handle = (nodes + 1) // 2
    return chain(range(1, handle), repeat(handle, nodes - handle))


def spider(nodes: int, rng: Random) -> Iterable[int]:
    legs = min(isqrt(nodes), nodes - 1)
    return chain(repeat(1, legs), range(2, nodes - legs + 1))


def random(nodes: int, rng: Random) -> Iterable[int]:
    draw = rng.random
    return (1 + int(draw() * earlier) for earlier in range(1, nodes))


def deep(nodes: int, rng: Random) -> Iterable[int]:
    draw = rng.random
    return (earlier - int(draw() * 3) if earlier > 2 else earlier for earlier in range(1, nodes))


def wide(nodes: int, rng: Random) -> Iterable[int]:
    draw, hubs = rng.random, isqrt(nodes)
    return chain(random(hubs, rng), (1 + int(draw() * hubs) for _ in range(hubs, nodes)))


SHAPES: dict[str, Shape] = {
    shape.__name__: shape
    for shape in (path, star, binary, caterpillar, broom, spider, random, deep, wide)
}
