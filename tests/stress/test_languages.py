"""Java, Python and other commands."""

import subprocess
import sys

import pytest

from gameia.package.resources import resource
from gameia.stress import examine, inquiry
from gameia.stress.clues import Kind
from gameia.stress.report import Stop
from gameia.stress.verdict import Fault
from tests.stress.solutions import JAVA, PATIENT, edited, report_on
from tests.support import GAMEIA, needs, posix_only

PYTHON = resource("solution.py")
MAIN = "public static void main(String[] words)"


@pytest.fixture
def few_inputs(monkeypatch, tmp_path):
    """The first and the last of the suite, with the test's own folder as the current one."""
    suite = examine.suite
    monkeypatch.setattr(
        examine, "suite", lambda seed, dense: iter([*suite(seed, dense=True)][::23])
    )
    monkeypatch.chdir(tmp_path)


def verdict_on(*command):
    return examine.examine(command, PATIENT, lambda: None).verdict


@needs("javac")
def test_java_gets_the_dense_suite(tmp_path):
    report = report_on(tmp_path, "my-solution.java", JAVA)
    assert (report.verdict, report.outcome.dense) == ("passed", True)


@needs("javac")
@pytest.mark.usefixtures("few_inputs")
@pytest.mark.parametrize(
    "code",
    [
        "class A { public class B {} }\n"
        + edited(JAVA, "public class Main", "public abstract class C"),
        edited(JAVA, "public class Main", "class A", MAIN, "static void main()")
        + f"class Z {{ {MAIN} {{ A.main(); }} }}",
        "\ufeffpackage p.q; // public class Other 树\n" + JAVA,
    ],
    ids=range(3),
)
def test_java_finds_its_public_and_its_main_class(code, tmp_path):
    assert report_on(tmp_path, "S.java", code).verdict == "passed"


@needs("javac")
def test_java_failures(tmp_path):
    assert "main method" in report_on(tmp_path, "S.java", "class A { void main(int a) {} }").cause
    failure = report_on(tmp_path, "a.java", edited(JAVA, "pairs = 0", "pairs = 0 / cuts")).outcome
    assert failure.trace.line == 5
    assert "(a.java:5)" in failure.trace.errors[1]


@needs("javac")
@pytest.mark.usefixtures("few_inputs")
def test_a_java_command_finds_its_classes(tmp_path):
    (tmp_path / "Main.java").write_text(JAVA)
    (tmp_path / "Main").touch()
    subprocess.run(["javac", "Main.java"], check=True)
    assert verdict_on("java", "Main") == verdict_on("java", "-cp", ".", "Main") == "passed"


@pytest.mark.usefixtures("few_inputs")
def test_a_python_command_finds_its_module(tmp_path):
    (tmp_path / "sol").mkdir()
    (tmp_path / "sol" / "__main__.py").write_text(PYTHON)
    assert verdict_on(sys.executable, "-m", "sol") == "passed"
    assert [path.name for path in tmp_path.rglob("*.*")] == ["__main__.py"]


@needs("node")
@pytest.mark.usefixtures("few_inputs")
def test_a_runtimes_own_memory_is_free(tmp_path):
    solve = f"require('child_process').execFileSync({GAMEIA[0]!r}, {[*GAMEIA[1:], 'solve']}"
    for name, mib in ("fits.js", 50), ("hog.js", 250):
        code = f"const held = Buffer.alloc({mib} << 20, 1); {solve}, {{stdio: 'inherit'}})"
        (tmp_path / name).write_text(code)
    assert (verdict_on("node", "fits.js"), verdict_on("node", "hog.js")) == (
        "passed",
        "memory limit",
    )


@posix_only
def test_parallel_runs_do_not_share_a_scratch_file(tmp_path):
    (tmp_path / "s.py").write_text(PYTHON)
    script = f"cat > input.txt; exec '{sys.executable}' -S '{tmp_path}/s.py' < input.txt"
    assert verdict_on("sh", "-c", script) == "passed"


def test_an_error_in_a_python_thread_is_shown(tmp_path):
    code = "import threading\ndef main():\n    misspelt\nthreading.Thread(target=main).start()"
    failure = report_on(tmp_path, "s.py", code).outcome
    assert (failure.result.fault, failure.trace.line) == (Fault.THREAD_DIED, 3)
    assert failure.trace.errors[-1].startswith("NameError")


def test_deep_recursion_in_python(tmp_path):
    code = edited(
        PYTHON, "    if k <", "    def up(v): return v and up(parent[v])\n    up(n)\n    if k <"
    )
    failure = report_on(
        tmp_path, "s.py", code.replace("import sys", "import sys; sys.setrecursionlimit(50)")
    ).outcome
    assert failure.result.fault is Fault.STACK_OVERFLOW
    assert [clue.kind for clue in failure.clues] == [Kind.DEPTH]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("s.py", "import sys; sys.setrecursionlimit(10**8)\ndef f(): f()\nf()"),
        pytest.param("A.java", f"class A {{ {MAIN} {{\n main(words); }} }}", marks=needs("javac")),
    ],
)
def test_endless_recursion_is_a_stack_overflow(name, code, tmp_path):
    failure = report_on(tmp_path, name, code).outcome
    assert (failure.result.fault, failure.trace.line) == (Fault.STACK_OVERFLOW, 2)


@needs("javac")
@pytest.mark.usefixtures("few_inputs")
def test_one_java_array_may_take_nearly_all_the_memory(tmp_path):
    code = edited(JAVA, "Main {", "Main { static byte[] all = new byte[60 << 20];")
    assert report_on(tmp_path, "S.java", code).verdict == "passed"


def test_answers_that_change(tmp_path):
    code = f"log = open({str(tmp_path / 'runs')!r}, 'ab'); print(log.tell()); log.write(b'.')"
    assert [clue.kind for clue in report_on(tmp_path, "s.py", code).outcome.clues] == [
        Kind.UNSTEADY
    ]


def test_the_best_so_far_survives_the_deadline_and_ctrl_c(tmp_path, monkeypatch):
    code = edited(PYTHON, "    if k <", "    assert n < 5\n    if k <")
    late = report_on(tmp_path, "s.py", code, shrink_seconds=1e-9).outcome
    assert (late.stopped_by, len(late.result.cases)) == (Stop.DEADLINE, 100)

    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(inquiry.Shrinker, "_shrink_case", interrupt)
    stopped = report_on(tmp_path, "s.py", code).outcome
    assert (stopped.stopped_by, len(stopped.result.cases)) == (Stop.CTRL_C, 1)
