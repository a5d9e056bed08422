import subprocess
import sys
import threading

import psutil
import pytest

from gameia.cases.suite import SAMPLE
from gameia.stress import supervisor
from gameia.stress.supervisor import Breach, Command, Limits, StoppedError, supervise
from gameia.stress.verdict import Fault, run_of
from gameia.stress.workspace import workspace
from gameia.system.usage import Usage
from tests.support import all_ended, linux_only, needs, posix_only

RIGHT = "print('Bob'); print('Alice')"


@pytest.fixture(scope="module")
def space():
    with workspace() as space:
        yield space


def run(code, space, seconds=20, mib=64, **options):
    command = Command([sys.executable, "-S", "-c", code], programs=frozenset(["python"]))
    return supervise(command, b"", Limits(seconds, mib, 8), space, **options)


def printing(data):
    return f"import sys; sys.stdout.buffer.write({data!r})"


@pytest.mark.parametrize(
    ("code", "fault", "at"),
    [
        (RIGHT, None, None),
        (printing(b"Bob \r\nAlice\t"), None, None),
        (printing(b"Bob\nBob\n"), Fault.WRONG_WINNER, 1),
        (printing(b"BOB\nALICE\n"), Fault.LETTER_CASE, 0),
        (printing(b"Bob\nAlice\nBob\n"), Fault.EXTRA_LINES, None),
        (printing(b"Bob\n\nAlice\n"), Fault.EXTRA_LINES, None),
        (printing(b"Bob\n"), Fault.MISSING_LINES, None),
        (printing(b" Bob\nAlice\n"), Fault.OTHER_TEXT, 0),
        (printing(b"Bob\n\xff\n"), Fault.OTHER_TEXT, 1),
        ("pass", Fault.NO_OUTPUT, None),
        (f"{RIGHT}; raise SystemExit(3)", Fault.DIED, None),
        ("f = lambda: f()\nf()", Fault.STACK_OVERFLOW, None),
        ("raise MemoryError", Fault.OUT_OF_MEMORY, None),
        ("hog = []\nwhile True: hog.append(b'x' * 2**20)", Fault.MEMORY, None),
        (f"b'x' * 2**29; {RIGHT}", Fault.MEMORY, None),
        ("while True: print('Bob' * 999)", Fault.OUTPUT, None),
    ],
)
def test_faults(code, fault, at, space):
    result = run_of(tuple(SAMPLE), run(code, space))
    assert (result.fault, result.at) == (fault, at)


def test_windows_names_a_stack_overflow_by_its_code(space):
    ending = run("pass", space)._replace(status=0xC00000FD)
    assert run_of(tuple(SAMPLE), ending).fault is Fault.STACK_OVERFLOW


def test_both_ends_of_a_flood_of_errors_are_kept(space):
    code = "import sys; sys.stderr.write('first ' + 'x' * 9_000_000 + ' last')"
    ending = run(code, space, mib=200)
    assert (ending.broken, ending.errors[:5], ending.errors[-4:]) == (None, "first", "last")
    assert len(ending.errors) < 200_000


@posix_only  # Wine does not report another process's CPU time
def test_sleep_is_not_cpu_time_but_has_its_limit(space):
    assert run("import time; time.sleep(0.9)", space, seconds=0.6).broken is None
    assert run("import time; time.sleep(99)", space, seconds=0.3).broken is Breach.WAITING
    assert run("while True: pass", space, seconds=0.3).broken is Breach.CPU


@linux_only
def test_a_process_that_gets_no_core_is_not_blamed(space):
    """It shares one core with a busy process, at the lowest priority, and its main thread waits."""
    core = min(psutil.Process().cpu_affinity())
    pin = f"import os, threading; os.sched_setaffinity(0, [{core}])"
    spin = "lambda: any(time.thread_time() > 0.04 for _ in iter(int, 1))"
    work = f"import time; t = threading.Thread(target={spin}); t.start(); t.join()"
    command = [sys.executable, "-S", "-c", f"{pin}\nwhile True: pass"]
    with subprocess.Popen(command) as hog:
        threading.Timer(2.5, hog.kill).start()
        assert run(f"{pin}; os.nice(19); {work}", space, seconds=0.2).broken is None


def test_each_run_has_an_empty_folder(space):
    code = "import os; print(os.listdir()); open('litter', 'w')"
    assert run(code, space).output.strip() == run(code, space).output.strip() == "[]"


def test_the_testers_own_memory_does_not_count(space):
    ballast = b"x" * 2**27
    assert run(RIGHT, space, mib=8).broken is None
    assert ballast


@linux_only
def test_a_short_peak_below_the_testers_own_size_counts(space, monkeypatch):
    monkeypatch.setattr(supervisor, "TICK", 60)  # so it ends before the first look
    ballast = b"x" * 2**27
    assert run("b'x' * 40 * 2**20", space, mib=8).broken is Breach.MEMORY
    assert supervise(Command(["true"]), b"", Limits(9, 4, 8), space).memory < 4 * 2**20
    assert ballast


@linux_only
def test_too_much_memory_comes_before_time_and_a_crash_near_the_limit_stays_one(space):
    hog = "x = b'x' * 38 * 2**20\n"  # past the limit, but within the watch's grace
    assert run(f"{hog}while True: pass", space, seconds=0.5, mib=8).broken is Breach.MEMORY
    assert run(f"{hog}raise SystemExit(139)", space, mib=8).broken is None


@linux_only
def test_a_run_ignores_no_signal_and_a_free_one_may_make_a_huge_file(space):
    words = ["sh", "-c", "ulimit -f; grep SigIgn /proc/self/status"]
    found = supervise(Command(words), b"", Limits(9, 64, 8), space).output
    assert found == subprocess.check_output(words, text=True)


@linux_only
def test_runs_that_overlap_leave_no_zombie(space):
    def with_an_orphan(_):
        supervise(Command(["sh", "-c", "sleep 60 & exit"]), b"", Limits(9, 64, 8), space)

    before = set(psutil.Process().children())
    with space.threads(2) as pool:
        list(pool.map(with_an_orphan, range(300)))
    assert set(psutil.Process().children()) <= before


@posix_only
def test_a_process_that_leaves_its_group_and_its_mark_is_ended(space):
    spin = f"os.execve({sys.executable!r}, ['python', '-S', '-c', 'while True: pass'], {{}})"
    code = f"import os; os.getsid(0) == os.getpid() or os.setsid(); {spin}"
    assert run(code, space, seconds=0.3).broken is Breach.CPU


@needs("sh")
def test_a_childs_memory_and_time_count(space):
    def in_a_shell(code, seconds):
        words = ["sh", "-c", f"'{sys.executable}' -c \"{code}\"; true"]
        return supervise(Command(words), b"", Limits(seconds, 64, 8), space).broken

    assert in_a_shell("import time; x = b'x' * 2**28; time.sleep(20)", 20) is Breach.MEMORY
    assert in_a_shell("while True: pass", 0.3) is Breach.CPU


@linux_only
def test_shared_pages_count_once():
    code = "from os import *; x = b'x' * 40 * 2**20; fork(); fork(); write(1, b'.'); read(0, 1)"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-S", "-c", code], **pipes) as process:
        assert process.stdout.read(4) == b"...."
        (usage := Usage(process.pid)).find_descendants()
        assert usage.memory(exact_above=0) < 64 * 2**20 < 160 * 2**20 < usage.memory(2**40)


@pytest.mark.parametrize("own_session", [False, True])
@pytest.mark.parametrize("ending", ["x = b'x' * 2**28; time.sleep(60)", "pass"])
def test_no_child_outlives_its_run(own_session, ending, space):
    child = [sys.executable, "-S", "-c", "import time; time.sleep(60)"]
    code = (
        "import subprocess, time;"
        f"child = subprocess.Popen({child}, start_new_session={own_session});"
        f"print(child.pid, flush=True); {ending}"
    )
    pid = int(run(code, space).output)
    assert all_ended(process for process in psutil.process_iter() if process.pid == pid)


@pytest.mark.parametrize("error", [OSError, SystemError])
def test_a_process_that_cannot_be_read_loses_no_result(error, monkeypatch):
    def environ(_):
        raise error

    monkeypatch.setattr(psutil.Process, "environ", environ)
    with workspace() as space:
        assert run("while True: pass", space, seconds=0.2).broken is Breach.CPU


def test_a_run_can_be_called_off(space):
    asked = iter([False, False, True])
    with pytest.raises(StoppedError):
        run("import time; time.sleep(600)", space, 600, called_off=lambda: next(asked, True))
