import itertools
import random
from array import array

import pytest

from gameia import Cut, IllegalMoveError, InvalidDataError, Move, Player, Position, analyse
from gameia.engine.analysis import perfect_game
from gameia.engine.branches import Branches
from gameia.proof.search import Search
from gameia.words.analysis import hint
from tests import literal
from tests.support import heavy, nearly_matched, true_winner


def coloured(edges, colours, cuts, turn):
    white, black = ([n for n, colour in enumerate(colours) if colour == c] for c in "wb")
    nodes = range(len(colours))
    return Position.from_edges(edges, cuts, nodes=nodes, white=white, black=black, turn=turn)


def search_says_bob(position):
    search = Search(len(position.nodes), position.edges)
    masks = (sum(1 << node for node in nodes) for nodes in (position.unpainted, position.white))
    return search.bob_wins(*masks, position.cuts, his_turn=position.turn == "Bob")


def check_against_the_rules(position):
    state, analysis = literal.state_of(position), analyse(position)
    bob = literal.bob_wins(state)
    assert analysis.winner == ("Bob" if bob else "Alice")
    assert search_says_bob(position) == bob
    assert analysis.winning_nodes == {n for n in state.unpainted if literal.wins_by(state, n)}
    assert hint(analysis)[0].startswith(analysis.winner)
    move = analysis.best_move
    if not state.unpainted:
        assert (move, position.legal_steps(), analysis.winning_cuts) == (None, (), set())
        assert analysis.cuts_needed == (0 if bob else None)
        assert position.outcome == analysis.winner
        return

    after = literal.paint(cut_all(state, move.cuts), move.node)
    assert literal.state_of(position.play(move)) == after
    assert literal.bob_wins(after) == bob
    check_the_ratings(position, state, analysis)
    if state.turn == "Alice":
        check_alices_choice(state, after, analysis)
    elif not bob:
        check_a_losing_bobs_choice(state, after)


def check_the_ratings(position, state, analysis):
    cuts = {Cut(*edge) for edge in position.edges if state.cuts}
    own_cuts = cuts if state.turn == "Bob" else ()
    assert set(position.legal_steps()) == {*map(Move, state.unpainted), *own_cuts}
    assert analysis.winning_cuts == {c for c in cuts if literal.bob_wins(literal.cut(state, c))}
    assert analysis.cuts_needed == literal.cuts_needed(state)
    for node in state.unpainted:
        move = analysis.move_for(node)
        assert (move is not None) == (node in analysis.winning_nodes)
        if move:
            after = literal.paint(cut_all(state, move.cuts), move.node)
            assert (move.node, literal.bob_wins(after)) == (node, state.turn == "Bob")
            for spared in move.cuts:  # no cut is needless
                fewer = cut_all(state, set(move.cuts) - {spared})
                assert not literal.bob_wins(literal.paint(fewer, node))


def check_alices_choice(state, after, analysis):
    options = [literal.paint(state, node) for node in state.unpainted]
    if not literal.bob_wins(state):
        assert literal.has_safe_node(after) == any(map(literal.has_safe_node, options))
    else:  # no spare cut: he still needs as many as before
        assert literal.cuts_needed(after) == max(map(literal.cuts_needed, options))
    if not literal.bob_wins(state) and analysis.cuts_needed is not None:
        # He is short of cuts. With any number of them, each right answer now takes one.
        plenty = after._replace(cuts=len(after.edges))
        assert not any(literal.bob_wins(literal.paint(plenty, node)) for node in after.unpainted)


def check_a_losing_bobs_choice(state, after):
    options = list(literal.turns_of_bob(state))
    if literal.is_threatened(state) and not all(map(literal.is_threatened, options)):
        assert not literal.is_threatened(after)
    elif not literal.is_threatened(state):
        assert len(after.white) == min(len(other.white) for other in options)


def cut_all(state, edges):
    for edge in edges:
        state = literal.cut(state, edge)
    return state


@pytest.mark.parametrize("turn", ["Alice", "Bob"])
@pytest.mark.parametrize("nodes", [1, 2, 3, 4, *heavy(5, 6)])
def test_every_position_of_small_forests(nodes, turn):
    for edges in literal.forests(nodes):
        # A black node is as good as no node, so the smaller forests stand for those on the largest.
        for colours in itertools.product(".wb" if nodes < 6 else ".w", repeat=nodes):
            for cuts in range(nodes // 2 + 1):
                check_against_the_rules(coloured(edges, colours, cuts, turn))
    literal.bob_wins.cache_clear()


def random_position(rng, nodes):
    parents = nearly_matched(rng, nodes // 2) + [rng.randint(1, nodes - 1)] * (nodes % 2)
    names = rng.sample(range(nodes), nodes)
    edges = [(names[p - 1], names[n]) for n, p in enumerate(parents, 1) if rng.random() < 0.9]
    colours = rng.choices(".wb", [25, 1, 1], k=nodes)
    return coloured(edges, colours, rng.randint(0, nodes // 2), rng.choice(["Alice", "Bob"]))


@pytest.mark.heavy
def test_random_positions_against_the_rules():
    rng = random.Random(1)
    for _ in range(50):
        check_against_the_rules(random_position(rng, rng.randint(7, 8)))


@pytest.mark.heavy
def test_larger_random_positions_against_the_search():
    rng = random.Random(2)
    for _ in range(300):
        position = random_position(rng, rng.randint(9, 13))
        analysis = analyse(position)
        assert (analysis.winner == "Bob") == search_says_bob(position)
        if position.turn == "Alice":
            winning = {n for n in position.unpainted if not search_says_bob(position.paint(n))}
            assert analysis.winning_nodes == winning
        else:
            assert search_says_bob(position.play(analysis.best_move)) == (analysis.winner == "Bob")


def outcomes(position, engine, seen):
    """The end of every line in which the engine's opponent does anything at all."""
    if position in seen:
        return
    seen.add(position)
    if position.outcome:
        yield position.outcome
        return
    if position.turn is engine:
        options = [position.play(analyse(position).best_move)]
    else:
        options = [position.paint(node) for node in position.unpainted]
    if engine is Player.ALICE and position.cuts:
        options += [position.cut(*edge) for edge in position.edges]
    for option in options:
        yield from outcomes(option, engine, seen)


@pytest.mark.parametrize("nodes", range(1, 8))
def test_the_engine_beats_every_line(nodes):
    for edges, cuts in itertools.product(literal.trees(nodes), range(3)):
        start = Position.from_edges(edges, cuts, nodes=range(nodes))
        engine = analyse(start).winner
        assert set(outcomes(start, engine, set())) == {engine}


@pytest.mark.parametrize("seed", [0, *heavy(1, 2, 3, 4, 5)])
def test_the_engine_beats_random_play_on_500_nodes(seed):
    rng = random.Random(seed)
    parents, cuts = nearly_matched(rng, 250), 248 + seed % 2
    position, engine = Position.from_parents(parents, cuts), true_winner(parents, cuts)
    assert perfect_game(position).position.outcome == engine
    while not position.outcome:
        if engine == "Alice" and position.cuts and rng.random() < 0.3:
            position = position.cut(*rng.choice(position.edges))
        elif position.turn == engine:
            position = position.play(analyse(position).best_move)
        else:
            position = position.paint(rng.choice(sorted(position.unpainted)))
    assert position.outcome == engine


def test_a_losing_alice_makes_bob_spend_a_cut():
    edges = [(7, 8), (1, 2), (2, 3), (3, 4), (4, 5), (5, 6)]
    assert analyse(Position.from_edges(edges, cuts=2)).best_move.node in (1, 6)


def test_a_losing_bob_gives_the_forced_answer_even_if_it_is_in_vain():
    assert analyse(Position.from_parents([1, 1, 2, 3], 2).paint(2)).best_move == Move(4)
    assert analyse(Position.from_parents([1, 2, 2, 4], 2).paint(2)).best_move.node in (1, 3)


def test_a_move_for_a_node_that_cannot_be_painted():
    analysis = analyse(Position.from_parents([1, 2, 3], cuts=1).paint(1))
    for node in 1, 9:
        with pytest.raises(IllegalMoveError):
            analysis.move_for(node)


def test_a_winning_alice_forks():
    assert analyse(Position.from_parents([1, 2, 3, 4, 4], cuts=9)).best_move == Move(4)


def test_a_winning_bob_takes_the_cheapest_way():
    position = Position.from_edges(itertools.pairwise(range(5)), cuts=2, turn="Bob")
    assert 0 in analyse(position).winning_nodes
    assert analyse(position).best_move in (Move(1), Move(3))


def test_a_losing_bob_spends_the_cuts_he_has():
    position = Position.from_parents([1, 2, 3, 4, 5], cuts=1).paint(1)
    assert analyse(position).best_move == Move(2, ((2, 3),))


def test_a_deep_tree_and_a_huge_number_of_cuts():
    analysis = analyse(Position.from_parents(range(1, 20_000), cuts=10**30).paint(1))
    assert (analysis.winner, analysis.best_move) == ("Bob", Move(2, ((2, 3),)))


def test_only_positions_are_analysed():
    with pytest.raises(InvalidDataError, match="type list; expected Position"):
        analyse([1, 2, 3])


def test_an_analysis_is_read_only():
    analysis = analyse(Position.from_parents([1], 0))
    for name in "winner", "position", "winning_nodes":
        with pytest.raises(AttributeError, match="read-only"):
            setattr(analysis, name, None)


@pytest.mark.parametrize(
    ("links", "colours"),
    [([0, 0, 10**9], b"\2\0\0"), ([0, 0, 1], b"\2\0"), ([], b""), ([5], b"\2"), ([0], b"\0")],
)
def test_the_compiled_passes_check_their_buffers(links, colours):
    with pytest.raises(ValueError, match="expected"):
        Branches(memoryview(array("I", links)), colours, 0)
