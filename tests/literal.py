"""The rules, word for word, and a search with no shortcut. It shares no code with gameia."""

import itertools
from functools import cache
from typing import NamedTuple

import networkx as nx


class State(NamedTuple):
    edges: frozenset
    unpainted: frozenset
    white: frozenset
    cuts: int
    turn: str


def paint(state, node):
    if state.turn == "Alice":
        return state._replace(
            unpainted=state.unpainted - {node}, white=state.white | {node}, turn="Bob"
        )
    black = {node}.union(*(edge for edge in state.edges if node in edge))
    return state._replace(
        unpainted=state.unpainted - black, white=state.white - black, turn="Alice"
    )


def cut(state, edge):
    assert state.cuts > 0
    assert frozenset(edge) in state.edges
    return state._replace(edges=state.edges - {frozenset(edge)}, cuts=state.cuts - 1)


def after_one_cut(state):
    return [cut(state, edge) for edge in state.edges] if state.cuts else []


@cache
def bob_wins(state):
    if not state.unpainted:
        return not state.white
    paintings = (bob_wins(paint(state, node)) for node in state.unpainted)
    if all(paintings) if state.turn == "Alice" else any(paintings):
        return True
    return any(map(bob_wins, after_one_cut(state)))  # at any moment, on either side's turn


@cache
def wins_by(state, node):
    """Does painting this node win for the side to move? Bob may cut first."""
    if state.turn == "Alice":
        return not bob_wins(paint(state, node))
    return bob_wins(paint(state, node)) or any(wins_by(s, node) for s in after_one_cut(state))


def cuts_needed(state):
    enough = (k for k in range(len(state.edges) + 1) if bob_wins(state._replace(cuts=k)))
    return next(enough, None)


def turns_of_bob(state):
    """Each position that he can reach by any cuts and then a painting."""
    for count in range(min(state.cuts, len(state.edges)) + 1):
        for gone in itertools.combinations(state.edges, count):
            ready = state._replace(edges=state.edges - set(gone), cuts=state.cuts - count)
            yield from (paint(ready, node) for node in state.unpainted)


def has_safe_node(state):
    """Is there a white node that no painting can reach?"""
    reached = {node for edge in state.edges if edge & state.unpainted for node in edge}
    return bool(state.white - reached)


def is_threatened(state):
    """Would Alice have a safe node after one move, if it were her turn?"""
    hers = state._replace(turn="Alice")
    return has_safe_node(hers) or any(has_safe_node(paint(hers, n)) for n in hers.unpainted)


def state_of(position):
    edges = frozenset(map(frozenset, position.edges))
    return State(edges, position.unpainted, position.white, position.cuts, position.turn.value)


def trees(nodes):
    """The edges of every unlabelled tree on the nodes 0 to `nodes` - 1."""
    return [list(tree.edges) for tree in nx.nonisomorphic_trees(nodes)]


def forests(nodes):
    """The edges of every unlabelled forest: a tree with one more node, less that node."""
    seen = set()
    for edges, root in itertools.product(trees(nodes + 1), range(nodes + 1)):
        tree = nx.Graph(edges)
        if (form := nx.to_nested_tuple(tree, root, canonical_form=True)) not in seen:
            seen.add(form)
            tree.remove_node(root)
            yield list(nx.convert_node_labels_to_integers(tree).edges)
