"""The theorem against the search, on every unlabelled tree of each size."""

from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

import networkx as nx

from gameia.engine.winner import winner_and_parities
from gameia.format.case import Case
from gameia.game.edges import forest_of
from gameia.game.player import Player
from gameia.proof.search import Search
from gameia.proof.workers import Workers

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


def verify(up_to: int, advance: Callable[[int], None]) -> Generator[Tally, None, None]:
    """A tally for each size from 1 to `up_to`. `advance` hears of each batch of trees."""
    with Workers() as workers:
        for nodes in range(1, up_to + 1):
            whole, batches = Tally(nodes), _batches(nodes)
            for tally in (map if nodes <= IN_PROCESS else workers.map)(_compare, batches):
                whole.trees += tally.trees
                whole.bob_wins += tally.bob_wins
                whole.disagreements += tally.disagreements
                advance(tally.trees)
            yield whole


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
        parents = forest_of(edges, range(tally.nodes)).parents[2:]
        for cuts in range(tally.nodes):
            theorem = winner_and_parities(parents, cuts)[0]
            if (theorem is Player.BOB) != (needed is not None and cuts >= needed):
                tally.disagreements.append(Case(list(parents), cuts))
    return tally
