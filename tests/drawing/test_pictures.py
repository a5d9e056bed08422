from xml.etree import ElementTree

import pytest

from gameia import InvalidDataError, Position, analyse, explain, to_svg
from gameia.drawing.text import draw_text

SVG = "{http://www.w3.org/2000/svg}"
PATH = Position.from_parents([1, 2, 3], cuts=1)


def titles(subject):
    return {
        title.text for title in ElementTree.fromstring(subject._repr_svg_()).iter(f"{SVG}title")
    }


def test_a_position():
    assert titles(PATH.paint(1).cut(2, 3).paint(3)) == {
        *("node 1, white", "node 2, unpainted", "node 3, black", "node 4, black"),
        *("edge 1-2", "cut edge 2-3", "edge 3-4"),
    }


def test_evidence_and_analysis():
    assert titles(explain(PATH)) >= {"pair 1-2", "edge to cut 2-3", "pair 3-4"}
    assert titles(explain(Position.from_parents([1, 1, 1, 1, 5], 9))) >= {
        "node 1, unpainted, three or more odd branches, Alice's move in the forced line",
        "node 2, unpainted, in an odd branch, Bob's forced answer",
        "node 3, unpainted, in an odd branch",
        "node 6, unpainted",
    }
    assert titles(analyse(PATH.paint(1))) >= {
        *("node 1, white", "node 2, unpainted, winning move", "node 3, unpainted, losing move"),
        "edge to cut 2-3",
    }


def test_the_legend_names_what_is_shown():
    texts = {text.text for text in ElementTree.fromstring(to_svg(explain(PATH))).iter(f"{SVG}text")}
    assert texts == {"1", "2", "3", "4", "unpainted", "pair", "edge to cut"}


@pytest.mark.parametrize(
    "label", ["<script>alert(1)</script>", '"><a', "&amp;", "\0\x1b\ud800", ""]
)
def test_labels_stay_text(label):
    def tags(name):
        picture = to_svg(Position.from_edges([(name, "b")], 0)).encode()
        return [element.tag for element in ElementTree.fromstring(picture).iter()]

    assert tags(label) == tags("a")


def test_a_tree_that_is_too_large():
    large = Position.from_parents([1] * 2000, 0)
    with pytest.raises(InvalidDataError, match="2,000 at most"):
        to_svg(large)
    assert large._repr_svg_() is None
    assert Position.from_parents([1] * 1999, 0)._repr_svg_()


def test_a_deep_tree_in_text_stays_narrow():
    lines = draw_text(Position.from_parents(range(1, 500), 1).cut(499, 500)).splitlines()
    assert max(map(len, lines)) < 60
    assert [line.strip() for line in lines[-4:]] == ["|", "(499)", "x", "(500)"]
