"""Who can reach the board. Every address is this machine's, or in a namespace made here."""

import os
import re
import signal
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from tests.board.browser import served
from tests.support import SAMPLE, linux_only, needs, posix_only

FETCH = """
import sys, urllib.request as web
try:
    print(web.build_opener(web.ProxyHandler({})).open(sys.argv[1], timeout=20).status)
except OSError as error:
    print(getattr(error, "code", "unreachable"))
"""


def fetch(address, **options):
    try:
        with build_opener(ProxyHandler({})).open(Request(address, **options)) as response:
            return response.status, response.read()
    except HTTPError as error:
        with error:
            return error.code, error.read()


def test_without_share_it_answers_to_no_other_name(address):
    assert fetch(address, headers={"Host": "localhost:1"})[0] == 200
    assert fetch(address, headers={"Host": "example.test"})[0] == 400


@posix_only
def test_a_signal_ends_it_with_the_shells_status():
    with served() as address:
        fetch(address)
        address.process.send_signal(signal.SIGTERM)
        assert address.process.wait(30) == 143


@pytest.fixture
def classroom():
    """How to run a program on a coach's machine and on a student's, joined by a cable."""
    if os.geteuid():
        pytest.skip("network namespaces need root")
    coach, student = names = [f"gameia-{role}-{os.getpid()}" for role in ("coach", "student")]

    def ip(line):
        subprocess.run(["ip", *line.split()], check=True)

    try:
        for name in names:
            ip(f"netns add {name}")
        ip(f"link add lan netns {coach} type veth peer name lan netns {student}")
        for host, name in enumerate(names, 1):
            ip(f"-n {name} address add 192.168.77.{host}/24 dev lan")
            ip(f"-n {name} link set lan up")
            ip(f"-n {name} link set lo up")
        yield [["ip", "netns", "exec", name] for name in names]
    finally:
        for name in names:
            subprocess.run(["ip", "netns", "delete", name])


@linux_only
@needs("ip")
def test_a_class_gets_in_with_the_secret_and_nobody_without(classroom):
    coach, student = classroom

    def status(address):
        return subprocess.check_output(
            [*student, sys.executable, "-c", FETCH, address], text=True
        ).strip()

    with served("--port", 8000, inside=coach):
        assert status("http://192.168.77.1:8000/") == "unreachable"
    with served(SAMPLE, "--share", inside=coach) as own:
        shared = re.search(r"http://\S+", own.process.stdout.readline())[0]
        root, secret = re.fullmatch(r"(http://192\.168\.77\.1:\d+/)(\w{14})/", shared).groups()
        assert "█" in own.process.stdout.readline()
        for path in "", "/", "/page/main.js":
            assert status(root + secret + path) == "200"
        for path in "", "page/main.js", "api/file", secret[:-1], f"{secret}x/", "%C3%A9/":
            assert status(root + path) == "404"
    with served("--share", inside=coach) as again:
        assert secret not in again
