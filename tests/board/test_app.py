import pytest
from hypothesis import given
from hypothesis import strategies as st

from gameia import Case, Position, from_text
from gameia.board.app import create_app
from gameia.board.requests import Offer

LINE = "parents=1.2.3&cuts=1&v=1"
CASES = [Case([1], 0), Case([1] * 2000, 0)]
client = create_app(Offer(Position.from_parents([1], 0), "bob", CASES)).test_client()


def post(path, **body):
    return client.post(f"/api/{path}", json=body)


def test_a_move_is_answered_and_can_be_undone_and_redone():
    after = post("view", line=LINE, side="alice", paint=1).json
    assert after["game"] == "parents=1.2.3&cuts=1&moves=1.2x2-3&v=1"
    assert (after["undo"], after["redo"], after["hint"]) == (0, None, None)
    assert after["before_reply"] == {"1": "white", "2": "unpainted"}
    before = post("view", line=after["line"], side="alice", at=0, hints=True).json
    assert (before["game"], before["undo"], before["redo"]) == (LINE, None, 2)
    assert before["hint"].startswith("Bob wins from here")
    other = post("view", line=after["line"], side="alice", at=0, paint=4).json
    assert other["line"] == "parents=1.2.3&cuts=1&moves=4.3x2-3&v=1"


def test_the_preview_follows_cuts():
    state = post("view", line="parents=1.2.3&cuts=1&moves=1&v=1", side="bob", cut=3).json
    assert state["blackens"] == {"2": [2, 1], "3": [3, 4], "4": [4, 3]}


def test_new_trees():
    assert post("file", case=1).json == {"line": "parents=1&cuts=0&v=1", "side": "bob"}
    assert post("paste", text="2\n1 0\n4\xa01\n1 2 3", case=2).json["line"] == LINE
    assert post("random", shape="path", nodes=4, cuts=1, seed=0).json["line"] == LINE
    line = post("random", shape="mixed", matching="near-miss", nodes=500, seed=1).json["line"]
    assert len(from_text(line).position.nodes) == 500


@pytest.mark.parametrize(
    ("path", "body", "cause"),
    [
        ("view", {"line": LINE[:-2]}, "cut short"),
        ("view", {"line": LINE, "side": "carol"}, "side is 'carol'"),
        ("view", {"line": LINE, "side": "alice", "at": 5}, "at is 5"),
        ("view", {"line": LINE, "side": "alice", "cut": 2}, "only Bob cuts"),
        ("view", {"line": "parents=1.1&cuts=1&v=1", "side": "both", "cut": 1}, "no edge"),
        ("view", {"line": f"parents={'1.' * 2000}1&cuts=0&v=1"}, "2,000 at most"),
        ("view", {"line": "1" * 200_000}, "too large"),
        ("file", {"case": 2}, "2,000 at most"),
        ("file", {"case": 3}, "case is 3"),
        ("paste", {"text": "4 1\n1 2 3", "case": 1}, "missing before the first case"),
        ("paste", {"text": "1 " * 600_000, "case": 1}, "too large"),
        ("random", {"shape": "path", "nodes": 10**9, "seed": 0}, "expected 1 to 2000"),
        ("random", {"shape": "path", "nodes": 3, "matching": "perfect"}, "even N"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_refusals(path, body, cause):
    response = post(path, **body)
    assert response.status_code in (400, 413)
    assert cause in response.json["error"]


VALUES = (
    st.none() | st.integers(-1, 5) | st.sampled_from([LINE, "bob", "path", "\ud800", [], 1.5, True])
)
NAMES = ["line", "side", "at", "paint", "cut", "hints", "text", "case", "shape", "nodes", "seed"]


@given(
    st.sampled_from(["view", "file", "paste", "random"]),
    st.dictionaries(st.sampled_from(NAMES), VALUES),
)
def test_no_request_is_a_server_error(path, body):
    assert post(path, **{"line": LINE} | body).status_code in (200, 400)


def test_guards():
    with client.get("/") as page:
        assert "default-src 'self'" in page.headers["Content-Security-Policy"]
    assert client.get("/api/menu", headers={"Host": "127.0.0.1:1234"}).status_code == 200
    assert client.get("/api/menu", headers={"Host": "example.test"}).status_code == 400
    assert client.post("/api/view", data=f'{{"line": "{LINE}"}}').status_code == 415
    assert client.post("/api/view", json=[]).status_code == 400
