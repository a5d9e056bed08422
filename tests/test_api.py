import re

import pytest

import gameia
from gameia import Game, Move, Position
from tests.support import ROOT

PATH = Position.from_parents([1, 2, 3], cuts=1)


def test_every_name_loads_and_is_in_the_reference():
    reference = (ROOT / "docs" / "library.md").read_text("utf-8")
    for name in gameia.__all__:
        assert getattr(gameia, name).__name__ == name
        assert re.search(f"`{name}[`(]", reference), name


@pytest.mark.parametrize(
    "call",
    [
        lambda: gameia.to_svg(Game(PATH)),
        lambda: gameia.to_text(gameia.analyse(PATH)),
        lambda: gameia.from_text(None),
        lambda: gameia.explain([1, 2, 3]),
        lambda: gameia.check_evidence(gameia.explain(PATH), PATH),
        lambda: gameia.check_evidence(PATH, None),
        lambda: Game([1, 2]),
        lambda: Game(PATH, 1),
        lambda: PATH.paint(1).play(Move(2, 3)),
    ],
)
def test_an_argument_of_the_wrong_type(call):
    with pytest.raises(gameia.InvalidDataError):
        call()


def test_cuts_in_lists_make_the_same_game():
    game = Game(PATH, [Move(1), Move(2, ((2, 3),))])
    loose = Move(2, [[2, 3]])
    assert {Game(PATH, [Move(1), loose]), Game(PATH).play(Move(1)).play(loose)} == {game}
