import sys
import time

import psutil
import pytest

from gameia.cases.suite import SAMPLE
from gameia.stress.runner import Runner, StoppedError
from tests.support import needs, posix_only

RIGHT = "print('Bob'); print('Alice')"


def run(code, folder, seconds=20, mib=96):
    return Runner([sys.executable, "-S", "-c", code], folder, seconds, mib).run(SAMPLE)


def printing(data):
    return f"import sys; sys.stdout.buffer.write({data!r})"


@pytest.mark.parametrize(
    ("code", "verdict", "detail"),
    [
        (RIGHT, "passed", ""),
        (printing(b"Bob \r\nAlice\t"), "passed", ""),
        (f"import sys; sys.stderr.write('x' * 9_000_000); {RIGHT}", "passed", ""),
        (printing(b"Bob\nBob\n"), "wrong answer", "says Bob on case 2, and Alice wins"),
        (printing(b"BOB\nALICE\n"), "wrong format", "letter case"),
        (printing(b"Bob\nAlice\nBob\n"), "wrong format", "extra lines"),
        (printing(b"Bob\n\nAlice\n"), "wrong format", "extra lines"),
        (printing(b"Bob\n"), "wrong format", "missing lines"),
        (printing(b" Bob\nAlice\n"), "wrong format", "line 1 is ' Bob'"),
        (printing(b"Bob\n\xff\n"), "wrong format", "line 2 is"),
        ("pass", "wrong format", "standard input"),
        (f"{RIGHT}; raise SystemExit(3)", "crash", "exit status 3"),
        ("raise MemoryError", "memory limit", "ran out"),
        ("hog = []\nwhile True: hog.append(b'x' * 2**20)", "memory limit", "96 MiB"),
        (f"b'x' * 2**28; {RIGHT}", "memory limit", "96 MiB"),
        ("while True: print('Bob' * 999)", "output limit", "1 MiB"),
    ],
)
def test_verdicts(code, verdict, detail, tmp_path):
    result = run(code, tmp_path)
    assert result.verdict == verdict
    assert detail in result.detail


@posix_only
def test_a_crash_has_its_signal_and_last_lines(tmp_path):
    code = "import os; os.write(2, b'noise\\n' * 99 + b'last words'); os.kill(os.getpid(), 11)"
    result = run(code, tmp_path)
    assert (result.verdict, result.errors[-1]) == ("crash", "last words")
    assert "SIGSEGV" in result.detail


def test_the_testers_own_memory_does_not_count(tmp_path):
    ballast = b"x" * 2**27
    assert run(RIGHT, tmp_path, mib=40).verdict == "passed"
    assert ballast


@needs("sh")
def test_a_childs_memory_counts(tmp_path):
    hog = f"'{sys.executable}' -c \"import time; x = b'x' * 2**27; time.sleep(20)\"; true"
    assert Runner(["sh", "-c", hog], tmp_path, 20, 64).run(SAMPLE).verdict == "memory limit"


def alive(marker):
    """The processes that have this argument, once they have had time to die."""
    for _ in range(100):
        found = [p for p in psutil.process_iter(["cmdline"]) if marker in (p.info["cmdline"] or [])]
        if not found:
            break
        time.sleep(0.05)
    return found


@pytest.mark.parametrize("own_session", [False, True])
def test_no_child_outlives_a_time_out(own_session, tmp_path):
    child = [sys.executable, "-S", "-c", "import time; time.sleep(60)", str(tmp_path)]
    code = (
        f"import subprocess, time; subprocess.Popen({child}, start_new_session={own_session});"
        "print('started', flush=True); time.sleep(60)"
    )
    result = run(code, tmp_path, seconds=1.5)
    assert (result.verdict, result.output.strip()) == ("time limit", "started")
    assert alive(str(tmp_path)) == []


def test_the_deadline_ends_a_run(tmp_path):
    runner = Runner([sys.executable, "-c", "import time; time.sleep(600)"], tmp_path, 600, 96)
    runner.deadline = time.monotonic() + 0.1
    with pytest.raises(StoppedError):
        runner.run(SAMPLE)
