"""The theorem against the search, on every unlabelled tree of each size."""

import signal
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import islice
from multiprocessing import Pool
from typing import Any

import networkx as nx

from gameia.engine.winner import winner_and_parities
from gameia.format.case import Case
from gameia.game.forest import Forest
from gameia.game.player import Player
from gameia.proof.search import Search
from gameia.system import cores

BATCH = 200  # trees a task
IN_PROCESS = 12  # trees of up to this size take less time than starting workers does

Edges = list[tuple[int, int]]


@dataclass
class Tally:
    """What the search found on trees of one size."""

    nodes: int
    trees: int = 0
    bob_wins: int = 0  # trees on which he wins with enough cuts
    disagreements: list[Case] = field(default_factory=list)


def count_trees(up_to: int) -> int:
    return sum(map(nx.number_of_nonisomorphic_trees, range(1, up_to + 1)))


def verify(up_to: int, advance: Callable[[int], None]) -> Iterator[Tally]:
    """A tally for each size from 1 to `up_to`. `advance` hears of each batch of trees."""

    def total(nodes: int, tallies: Iterator[Tally]) -> Tally:
        whole = Tally(nodes)
        for tally in tallies:
            whole.trees += tally.trees
            whole.bob_wins += tally.bob_wins
            whole.disagreements += tally.disagreements
            advance(tally.trees)
        return whole

    for nodes in range(1, min(up_to, IN_PROCESS) + 1):
        yield total(nodes, map(_compare, _batches(nodes)))
    if up_to > IN_PROCESS:
        with Pool(cores(), signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
            for nodes in range(IN_PROCESS + 1, up_to + 1):
                yield total(nodes, pool.imap_unordered(_compare, _batches(nodes)))


def _batches(nodes: int) -> Iterator[list[Edges]]:
    graphs: Iterator[Any] = nx.nonisomorphic_trees(nodes)
    while batch := [list(graph.edges) for graph in islice(graphs, BATCH)]:
        yield batch


def _compare(trees: list[Edges]) -> Tally:
    """Compare for K = 0 to N - 1. There are N - 1 edges, so a larger K changes nothing."""
    tally = Tally(nodes=len(trees[0]) + 1, trees=len(trees))
    for edges in trees:
        needed = Search(tally.nodes, edges).cuts_needed()
        tally.bob_wins += needed is not None
        parents = Forest.from_edges(edges, range(tally.nodes)).parents[2:]
        buffer = memoryview(parents)
        for cuts in range(tally.nodes):
            theorem = winner_and_parities(buffer, cuts)[0]
            if (theorem is Player.BOB) != (needed is not None and cuts >= needed):
                tally.disagreements.append(Case(list(parents), cuts))
    return tally
