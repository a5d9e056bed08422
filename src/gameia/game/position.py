"""A position, as callers see it: by their own labels, and never changing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import compress, repeat
from operator import itemgetter
from typing import TYPE_CHECKING, Any, NoReturn

from gameia.game.checks import require
from gameia.game.edges import forest_of
from gameia.game.forest import Forest
from gameia.game.move import Cut, Edge, Move, Node, Step
from gameia.game.player import Player
from gameia.game.rules import Referee
from gameia.game.state import BLACK, COLOURS, UNPAINTED, WHITE, State
from gameia.messages import InvalidDataError
from gameia.system.machine import without_collecting

if TYPE_CHECKING:
    import networkx as nx


class Sealed:
    """Refuses every assignment. A subclass fills `vars(self)`, as `cached_property` does."""

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is read-only, so {name!r} cannot be set")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError(f"{type(self).__name__} is read-only, so {name!r} cannot be deleted")


class Position(Sealed):
    """The board at one moment. Build one with `from_parents`, `from_edges` or `from_networkx`.

    Positions are equal when they have the same nodes, uncut edges, colours, cuts and turn.

    >>> position = Position.from_parents([1, 2], cuts=0).paint(1).paint(2)
    >>> sorted(position.black), position.outcome
    ([1, 2, 3], <Player.BOB: 'Bob'>)
    """

    _state: State

    def __init__(self, state: State, /, *others: object, **named: object) -> None:
        if not isinstance(state, State) or others or named:
            raise TypeError("build a Position with from_parents, from_edges or from_networkx")
        vars(self)["_state"] = state

    @classmethod
    def from_parents(cls, parents: Iterable[int], cuts: int) -> Position:
        """The opening position on the tree in which nodes 2 to N have these parents."""
        return cls(State.on(Forest.from_parents(parents), cuts))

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
        return cls(State.on(forest_of(edges, nodes), cuts, white, black, turn))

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
        if not hasattr(graph, "adjacency"):
            raise InvalidDataError(f"graph is of type {type(graph).__name__}; expected a graph")
        painted = _painted(graph) if white is None or black is None else {}
        return cls.from_edges(
            graph.edges(),
            graph.graph.get("cuts") if cuts is None else cuts,  # type: ignore[arg-type]
            nodes=graph,
            white=painted["white"] if white is None else white,
            black=painted["black"] if black is None else black,
            turn=graph.graph.get("turn", Player.ALICE) if turn is None else turn,
        )

    def to_networkx(self) -> nx.Graph[Any]:
        """The uncut edges as a graph with `cuts` and `turn`. Painted nodes have `painted`."""
        import networkx as nx

        graph: nx.Graph[Any] = nx.Graph(cuts=self.cuts, turn=self.turn.value)
        graph.add_nodes_from(self.nodes)
        graph.add_nodes_from(self.white, painted="white")
        graph.add_nodes_from(self.black, painted="black")
        graph.add_edges_from(self.edges)
        return graph

    @cached_property
    def nodes(self) -> tuple[Node, ...]:
        """All nodes, each after its parent."""
        return tuple(self._state.forest.labels)

    @cached_property
    def edges(self) -> tuple[Edge, ...]:
        """The edges that are not cut, each as (parent, child)."""
        return tuple(self._state.forest.edges(self._state.links))

    @cached_property
    def unpainted(self) -> frozenset[Node]:
        return frozenset(self._in_order(UNPAINTED))

    @cached_property
    def white(self) -> frozenset[Node]:
        return frozenset(self._in_order(WHITE))

    @cached_property
    def black(self) -> frozenset[Node]:
        return frozenset(self._in_order(BLACK))

    @property
    def cuts(self) -> int:
        """How many cuts Bob has left."""
        return self._state.cuts

    @property
    def turn(self) -> Player:
        """The side to move."""
        return self._state.turn

    @property
    def outcome(self) -> Player | None:
        """Who has won, or None while a node is unpainted."""
        return self._state.outcome

    def legal_steps(self) -> tuple[Step, ...]:
        """The steps of the side to move: each `Move` without cuts, and for Bob each `Cut`.

        Bob may also cut on Alice's turn, but he never gains by that. Empty at the end.
        """
        if self.outcome:
            return ()
        made = tuple.__new__  # several times as fast as calling the classes
        moves = map(made, repeat(Move), zip(self._in_order(UNPAINTED), repeat(())))
        may_cut = self.cuts and self.turn is Player.BOB
        with without_collecting():
            return *moves, *map(made, repeat(Cut), self.edges if may_cut else ())

    def paint(self, node: Node) -> Position:
        """The side to move paints an unpainted node. Bob blackens all that are joined to it."""
        return self.play(Move(node))

    def cut(self, u: Node, v: Node) -> Position:
        """Bob spends a cut on an edge. It takes no turn, so he may do so on Alice's too."""
        return self.play(Cut(u, v))

    def play(self, step: Step) -> Position:
        """Make a `Move`, its cuts first, or a `Cut`."""
        referee = Referee(self._state)
        referee.play(step)
        return Position(referee.state())

    def _in_order(self, colour: int) -> Iterator[Node]:
        is_wanted = bytes(byte == colour for byte in range(3)).ljust(256, b"\0")
        return compress(self._state.forest.labels, self._state.colours[1:].translate(is_wanted))

    @cached_property
    def _identity(self) -> tuple[object, ...]:
        edges = frozenset(map(frozenset, self.edges))
        return self.cuts, self.turn, self.unpainted, self.white, self.black, edges

    def __eq__(self, other: object) -> bool:
        return self._identity == other._identity if isinstance(other, Position) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._identity)

    def __reduce__(self) -> tuple[object, ...]:
        return Position, (self._state,)

    def __repr__(self) -> str:
        colours = self._state.colours
        counts = ", ".join(f"{colours.count(c, 1)} {name}" for c, name in enumerate(COLOURS))
        ending = f"{self.outcome} has won" if self.outcome else f"{self.turn} to move"
        return f"<Position: {counts}, cuts={self.cuts}, {ending}>"

    def _repr_svg_(self) -> str | None:
        from gameia.drawing.svg import notebook_picture

        return notebook_picture(self)


def numbered(position: Position) -> State:
    """The numbered form, for the rest of gameia. Anything but a position is bad data."""
    require(position, Position)
    return position._state


def _painted(graph: nx.Graph[Any]) -> dict[str, list[Node]]:
    """A graph's nodes, by the colour in their attribute `painted`."""
    nodes: dict[str, list[Node]] = {colour: [] for colour in COLOURS}
    for node, attributes in filter(itemgetter(1), graph.nodes(data=True)):
        colour = attributes.get("painted")
        if isinstance(colour, str) and colour in nodes:
            nodes[colour].append(node)
        elif colour is not None:
            raise InvalidDataError(
                f"node {node!r} has painted={colour!r}; expected 'white', 'black' or None"
            )
    return nodes
