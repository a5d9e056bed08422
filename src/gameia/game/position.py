"""A position, and the rules that lead from one to the next."""

from __future__ import annotations

from array import array
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import compress
from typing import TYPE_CHECKING, Any

from gameia.game.checks import checked_cuts, require
from gameia.game.errors import IllegalMoveError, InvalidDataError
from gameia.game.forest import Forest
from gameia.game.move import Cut, Edge, Move, Node, Step
from gameia.game.player import Player

if TYPE_CHECKING:
    import networkx as nx

UNPAINTED, WHITE, BLACK = range(3)
COLOURS = ("unpainted", "white", "black")


@dataclass(frozen=True, eq=False, repr=False)
class Position:
    """The board at one moment. Build one with `from_parents`, `from_edges` or `from_networkx`.

    Positions are equal when they have the same nodes, uncut edges, colours, cuts and turn.

    >>> position = Position.from_parents([1, 2], cuts=0).paint(1).paint(2)
    >>> sorted(position.black), position.outcome
    ([1, 2, 3], <Player.BOB: 'Bob'>)
    """

    # The numbered form, which the engine and the drawing read. Nothing may write to it.
    forest: Forest
    links: array[int]  # the forest's parents, with 0 where that edge is cut
    colours: bytes  # by node number; entry 0 is BLACK, so that "no node" is never in play

    cuts: int
    turn: Player

    @classmethod
    def from_parents(cls, parents: Iterable[int], cuts: int) -> Position:
        """The opening position on the tree in which nodes 2 to N have these parents."""
        return cls.on(Forest.from_parents(parents), cuts)

    @classmethod
    def from_edges(
        cls,
        edges: Iterable[Edge],
        cuts: int,
        *,
        nodes: Iterable[Node] | None = None,
        white: Iterable[Node] = (),
        black: Iterable[Node] = (),
        turn: str = Player.ALICE,
    ) -> Position:
        """Any position on any forest. If a node has no edge, list all the nodes in `nodes`."""
        return cls.on(Forest.from_edges(edges, nodes), cuts, white, black, turn)

    @classmethod
    def from_networkx(
        cls,
        graph: nx.Graph[Any],
        cuts: int | None = None,
        *,
        white: Iterable[Node] | None = None,
        black: Iterable[Node] | None = None,
        turn: str | None = None,
    ) -> Position:
        """A position on a graph. What is not given is read from where `to_networkx` puts it."""
        if not hasattr(graph, "nodes"):
            raise InvalidDataError(f"graph is of type {type(graph).__name__}; expected a graph")
        painted: Iterable[tuple[Node, object]] = graph.nodes(data="painted")
        return cls.from_edges(
            graph.edges(),
            graph.graph.get("cuts") if cuts is None else cuts,  # type: ignore[arg-type]
            nodes=graph,
            white=[node for node, colour in painted if colour == "white"]
            if white is None
            else white,
            black=[node for node, colour in painted if colour == "black"]
            if black is None
            else black,
            turn=graph.graph.get("turn", Player.ALICE) if turn is None else turn,
        )

    @classmethod
    def on(
        cls,
        forest: Forest,
        cuts: int,
        white: Iterable[Node] = (),
        black: Iterable[Node] = (),
        turn: str = Player.ALICE,
    ) -> Position:
        """The position on a numbered forest, with no edge cut."""
        if turn not in tuple(Player):
            raise InvalidDataError(f"turn is {turn!r}; expected 'Alice' or 'Bob'")
        colours = bytearray([BLACK]) + bytes(len(forest))
        for colour, nodes in (WHITE, white), (BLACK, black):
            if not isinstance(nodes, Iterable):
                raise InvalidDataError(f"{COLOURS[colour]} is {nodes!r}; expected a list of nodes")
            for node in nodes:
                number = forest.number(node)
                if not number:
                    raise InvalidDataError(f"{COLOURS[colour]} has the unknown node {node!r}")
                if colours[number] not in (UNPAINTED, colour):
                    raise InvalidDataError(f"node {node!r} is both white and black")
                colours[number] = colour
        return cls(forest, forest.parents, bytes(colours), checked_cuts(cuts), Player(turn))

    def to_networkx(self) -> nx.Graph[Any]:
        """The uncut edges as a graph with `cuts` and `turn`. Painted nodes have `painted`."""
        import networkx as nx

        graph: nx.Graph[Any] = nx.Graph(cuts=self.cuts, turn=self.turn.value)
        graph.add_nodes_from(self.nodes)
        graph.add_nodes_from(self.white, painted="white")
        graph.add_nodes_from(self.black, painted="black")
        graph.add_edges_from(self.edges)
        return graph

    @property
    def nodes(self) -> tuple[Node, ...]:
        """All nodes, each after its parent."""
        return tuple(self.forest.labels)

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        """The edges that are not cut, each as (parent, child)."""
        return tuple(map(self.forest.edge, compress(range(len(self.links)), self.links)))

    @cached_property
    def unpainted(self) -> frozenset[Node]:
        return self._coloured(UNPAINTED)

    @cached_property
    def white(self) -> frozenset[Node]:
        return self._coloured(WHITE)

    @cached_property
    def black(self) -> frozenset[Node]:
        return self._coloured(BLACK)

    @property
    def outcome(self) -> Player | None:
        """Who has won, or None while a node is unpainted."""
        if UNPAINTED in self.colours:
            return None
        return Player.ALICE if WHITE in self.colours else Player.BOB

    def paint(self, node: Node) -> Position:
        """The side to move paints an unpainted node. Bob blackens all that are joined to it."""
        number = self._in_play(node)
        if self.colours[number] != UNPAINTED:
            raise IllegalMoveError(f"node {node!r} is already {COLOURS[self.colours[number]]}")
        colours = bytearray(self.colours)
        if self.turn is Player.ALICE:
            colours[number] = WHITE
        else:
            for blackened in number, *self.joined_to(number):
                colours[blackened] = BLACK
        return Position(self.forest, self.links, bytes(colours), self.cuts, self.turn.opponent)

    def cut(self, u: Node, v: Node) -> Position:
        """Bob spends a cut on an edge. It takes no turn, so he may do so on Alice's too."""
        return self._cut_all([(u, v)])

    def play(self, step: Step) -> Position:
        """Make a `Move`, its cuts first, or a `Cut`."""
        if isinstance(step, Cut):
            return self.cut(*step)
        if not isinstance(step, Move):
            raise InvalidDataError(f"found {step!r}; expected a Move or a Cut")
        require(step.cuts, Collection)
        if step.cuts and self.turn is Player.ALICE:
            raise IllegalMoveError("it is Alice's move, and only Bob cuts")
        return (self._cut_all(step.cuts) if step.cuts else self).paint(step.node)

    def joined_to(self, number: int) -> Iterator[int]:
        """In the numbered form, the nodes that an uncut edge joins to this one."""
        if self.links[number]:
            yield self.links[number]
        yield from (child for child in self.forest.children(number) if self.links[child])

    def _cut_all(self, edges: Iterable[Edge]) -> Position:
        links, cuts = self.links[:], self.cuts
        for edge in edges:
            if not isinstance(edge, tuple | list) or len(edge) != 2:
                raise InvalidDataError(f"found the cut {edge!r}; expected a pair of nodes")
            parent, child = sorted(map(self._in_play, edge))
            if self.forest.parents[child] != parent:
                raise IllegalMoveError(f"there is no edge {tuple(edge)}")
            if not links[child]:
                raise IllegalMoveError(f"the edge {tuple(edge)} is already cut")
            if not cuts:
                raise IllegalMoveError("Bob has no cut left")
            links[child], cuts = 0, cuts - 1
        return Position(self.forest, links, self.colours, cuts, self.turn)

    def _in_play(self, node: Node) -> int:
        if self.outcome:
            raise IllegalMoveError("the game is over")
        if number := self.forest.number(node):
            return number
        raise IllegalMoveError(f"there is no node {node!r}")

    def _coloured(self, colour: int) -> frozenset[Node]:
        return frozenset(compress(self.forest.labels, map(colour.__eq__, self.colours[1:])))

    @cached_property
    def _identity(self) -> tuple[object, ...]:
        edges = frozenset(map(frozenset, self.edges))
        return self.cuts, self.turn, self.unpainted, self.white, self.black, edges

    def __eq__(self, other: object) -> bool:
        return self._identity == other._identity if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity)

    def __repr__(self) -> str:
        counts = ", ".join(f"{self.colours.count(c, 1)} {name}" for c, name in enumerate(COLOURS))
        state = f"{self.outcome} has won" if self.outcome else f"{self.turn} to move"
        return f"<Position: {counts}, cuts={self.cuts}, {state}>"

    def _repr_svg_(self) -> str | None:
        from gameia.drawing.svg import notebook_picture

        return notebook_picture(self)
