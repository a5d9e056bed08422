import copy
import pickle
import random
import tracemalloc
from functools import reduce

import pytest

from gameia import Cut, Game, IllegalMoveError, Move, Position


def test_games_that_branch_do_not_disturb_each_other():
    rng, start = random.Random(1), Position.from_parents([1, 1, 2, 3, 3, 5, 6, 6, 2], cuts=4)
    games = [(Game(start), (), start)]
    for _ in range(500):
        game, steps, position = rng.choice([games[-1], rng.choice(games)])
        if rng.random() < 0.2:
            assert game.position == position
        if not position.outcome:
            step = rng.choice(position.legal_steps())
            games.append((game.play(step), (*steps, step), position.play(step)))
    for game, steps, position in games:
        assert (game.steps, game.position) == (steps, position)
        assert game == Game(start, steps) == pickle.loads(pickle.dumps(game)) == copy.copy(game)


def test_a_refused_step_changes_nothing():
    start = Position.from_parents([1, 2, 3], cuts=2)
    game = Game(start).play(Move(1))
    for step in Move(1, ((2, 3),)), Move(2, ((2, 3), (3, 2))), Move(2, ((2, 3), (1, 4))):
        with pytest.raises(IllegalMoveError):
            game.play(step)
    assert game.play(Cut(3, 4)).position == start.paint(1).cut(3, 4)


def test_a_step_copies_neither_the_board_nor_the_steps():
    nodes = 20_000
    steps = [
        step for a in range(1, nodes - 2, 2) for step in (Move(a), Cut(a + 1, a + 2), Move(a + 1))
    ]
    game = reduce(Game.play, steps[:-9], Game(Position.from_parents(range(1, nodes), nodes)))
    peaks = []
    for step in steps[-9:]:
        tracemalloc.start()
        game = game.play(step)
        peaks.append(tracemalloc.get_traced_memory()[1])
        tracemalloc.stop()
    assert sorted(peaks)[-2] < nodes / 4  # the list of steps may have grown once
    assert game.position.unpainted == {nodes - 1, nodes}
