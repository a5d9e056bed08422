import os
import socket
import time
from urllib.parse import urlsplit

import psutil
import pytest

from tests.board.browser import served
from tests.support import SAMPLE, gameia, posix_only


def terminal(*arguments, keys):
    done = gameia("play", "--terminal", *arguments, stdin="".join(f"{key}\n" for key in keys))
    assert (done.returncode, done.stderr) == (0, "")
    return " ".join(done.stdout.split())


def test_a_whole_game_with_mistyped_moves():
    keys = [
        "9",
        "2",
        "what",
        "99",
        "3",
        "cut 1",
        "hint",
        "hint",
        "cut 1 2",
        "undo",
        "1-2",
        "paint 1",
        "4",
    ]
    text = terminal(keys=keys)
    phrases = ["no node 99", "already white", "Only node 1 wins", "`-x(2)", "Bob has won"]
    assert [phrase for phrase in phrases if phrase not in text] == []
    assert text.count("Bob wins from here.") == 2
    assert text.count("Only node") == text.count("hint again") == 1
    assert text.count("Bob cuts 1-2.") == 2


def test_losing_and_retrying():
    text = terminal(
        SAMPLE, "--case", 2, "--as", "alice", keys=["undo", "1", "retry", "2", "3", "quit"]
    )
    assert "nothing to undo" in text
    assert text.index("Move 1 threw the win away") < text.index("Alice has won")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [([SAMPLE, "--case", 3], "no case 3"), (["--case", 99], "no puzzle 99"), (["-"], "is empty")],
)
def test_refusals(arguments, cause):
    done = gameia("play", "--no-browser", *arguments)
    assert done.returncode == 2
    assert cause in done.stderr


def test_a_busy_port():
    with socket.create_server(("127.0.0.1", 0)) as busy:
        done = gameia("play", "--no-browser", "--port", busy.getsockname()[1])
    assert done.returncode == 2
    assert "is busy" in done.stderr


@posix_only
def test_it_listens_on_loopback_only():
    with served() as address:
        sockets = [s for child in psutil.Process().children(True) for s in child.net_connections()]
        port = urlsplit(address).port
        assert {s.laddr.ip for s in sockets if s.laddr.port == port} == {"127.0.0.1"}


@posix_only
def test_closed_standard_input_ends_the_game():
    assert gameia("play", "--terminal", preexec_fn=lambda: os.close(0)).returncode == 0


@posix_only
def test_the_browser_is_opened_at_the_address(tmp_path):
    (browser := tmp_path / "browser").write_text(
        f'#!/bin/sh\necho "$1" > {tmp_path}/a; mv {tmp_path}/a {tmp_path}/opened'
    )
    browser.chmod(0o755)
    with served(browser=browser) as address:
        while not (tmp_path / "opened").exists():
            time.sleep(0.02)
        assert (tmp_path / "opened").read_text().strip() == address
