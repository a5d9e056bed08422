"""C and C++, as students write them."""

import os
import re
import shutil
import sys
from subprocess import run

import pytest

from gameia.stress.clues import NothingRead, Unset, WritesFile
from gameia.stress.solution import Check
from gameia.stress.verdict import Fault
from tests.stress.solutions import C, edited, report_on
from tests.support import linux_only, needs, posix_only

pytestmark = needs("g++")

CPP = edited(C, "#include <stdio.h>\n", "#include <cstdio>\n")
START = "int main() {"
SHORT_ARRAY = edited(C, "below[501]", "below[500]")
HDU = edited(
    C,
    *("int cases = 0, n = 0, k = 0, v;", "__int64 n = -1, k = -1; int cases, v; char s[9];"),
    *('scanf("%d", &cases);', 'sscanf(gets(s), "%d", &cases);'),
    *('"%d %d"', '"%I64d %I64d"'),
)


@pytest.mark.usefixtures("few_inputs")
@pytest.mark.parametrize(
    ("name", "code", "standard"),
    [
        ("s.cpp", HDU, "gnu++17"),
        ("s.c", HDU, "gnu11"),
        ("s.cpp", "typedef long long __int64;\n" + HDU, "gnu++17"),
        (
            "s.cpp",
            "#include <vector>\nusing namespace std;\n" + CPP.replace("below", "size"),
            "gnu++14",
        ),
        (
            "s.cpp",
            "#include <vector>\nusing namespace std;\n" + CPP.replace("below", "next"),
            "gnu++98",
        ),
        ("s.cpp", "#include <span>\nstd::span<int> view;\n" + CPP, "gnu++20"),
        ("s.cpp", edited(CPP, "int odd = 0;", "int odd = 0, none[k - k]; (void)none;"), "gnu++17"),
        ("s.cpp", edited(CPP, START, START + " volatile char s[40000000]; s[0] = 1;"), "gnu++17"),
        ("s.c", "inline int one() { return 1; }\n" + edited(C, "[v] = 1", "[v] = one()"), "gnu11"),
        ("-树 $(a).CPP", ("// 完美匹配\n" + CPP).encode("gbk"), "gnu++17"),
        ("s.cc", CPP.replace("\n", "\r\n").encode("utf-16"), "gnu++17"),
        ("s.cpp", "using ll = __int64; ll one = __int64(1);\n" + CPP, "gnu++17"),
        (
            "s.cpp",
            edited(C, "<stdio.h>", "<bits\\stdc++.h>\n#include <windows.h>", "below", "index"),
            "gnu++17",
        ),
        (
            "s.cpp",
            edited(CPP, "int main", "void main", "return 0;", "", "scanf", "scanf_s"),
            "gnu++17",
        ),
        ("s.c", edited(C, "int main()", "void main(int c, char **w)", " 0;\n}", ";}"), "gnu11"),
        ("s.cpp", "unsigned __int64 f(_int64 n) { return __int64(n); }\n" + CPP, "gnu++17"),
        (
            "s.cpp",
            "#include <functional>\nstd::function<__int64(int)> f;"
            " auto x = std::max(__int64(1), 2LL);\n" + CPP,
            "gnu++17",
        ),
        (
            "s.c",
            "#include <Conio.h>\n"
            + edited(C, "return 0;", "getch(); _getchar_nolock(); return 0;"),
            "gnu11",
        ),
        ("s.cpp", "#include <unistd.h>\n" + CPP.replace("below", "link"), "gnu++17"),
        ("s.C", CPP, "gnu++17"),
        ("MAIN.C", C.replace("below", "new"), "gnu11"),
    ],
    ids=range(21),
)
def test_right_code_passes_in_its_own_dialect(name, code, standard, tmp_path):
    needs_a_type = re.search("^(typedef|unsigned __int64|#include <functional>)", str(code))
    if sys.platform == "win32" and (standard in ("gnu++14", "gnu++20") or needs_a_type):
        pytest.skip("MinGW's __int64 is a macro, and MinGW may be too old for C++17")
    report = report_on(tmp_path, name, code)
    assert report.verdict == "passed"
    assert report.solution.standard == standard
    assert report.result.checked_cases == report.result.cases
    assert (tmp_path / name).read_bytes() == (code if isinstance(code, bytes) else code.encode())


@linux_only
@pytest.mark.usefixtures("few_inputs")
def test_an_array_too_large_for_the_sanitizer_is_no_crash(tmp_path):
    code = edited(C, "int up[501]", "int g[25005][25005], up[501]", "odd = 0", "odd = g[n][k]")
    assert report_on(tmp_path, "s.cpp", code).verdict == "passed"


@posix_only  # Wine does not keep the peak of a process that has ended
def test_a_leak(tmp_path):
    leak = (
        "int odd = 0; static char *volatile p; p = (char *)memset(malloc(n * 4000), 1, n * 4000);"
    )
    code = "#include <stdlib.h>\n#include <string.h>\n" + edited(C, "int odd = 0;", leak)
    failure = report_on(tmp_path, "s.c", code, sanitize=False).result
    assert failure.verdict == "memory limit"
    assert (failure.names, failure.stopped_by) == (["earlier_case"], None)


@linux_only
def test_a_little_too_much_memory_is_shrunk_too(tmp_path):
    hog = "static volatile char all[68 << 20]; for (v = 0; v < 68 << 20; v += 4096) all[v] = 1;"
    report = report_on(tmp_path, "s.c", edited(C, "return 0;", f"{hog} return 0;"), sanitize=False)
    assert (report.verdict, report.result.run.cases) == ("memory limit", (((), 0),))


def test_a_fixed_standard(tmp_path):
    code = "#include <span>\nstd::span<int> view;\n" + CPP
    assert report_on(tmp_path, "s.cpp", code, standard="c++14").verdict == "compile error"
    assert "does not know" in report_on(tmp_path, "s.cpp", code, standard="c++15").cause


def test_a_compile_error_is_the_real_one_in_the_students_file(tmp_path):
    code = "#include <vector>\nusing namespace std;\n" + CPP.replace("below", "size") + "int x = y;"
    report = report_on(tmp_path, "mine.cpp", code)
    assert (report.verdict, report.line) == ("compile error", 18)
    assert report.cause.startswith("mine.cpp:18:")


LUCKY = {
    "a short array": (SHORT_ARRAY, 10, 500),
    "an unset parent": (
        edited(C, "int up[501], ", "int ", "int odd = 0;", "int odd = 0, up[99999];"),
        11,
        1,
    ),
    "an index in a vector's spare room": (
        "#include <vector>\nstd::vector<int> a;\n"
        + edited(C, "int odd = 0;", "a.reserve(9); int odd = 0 * a[0];"),
        9,
        1,
    ),
}


@linux_only
@pytest.mark.parametrize(("code", "line", "nodes"), LUCKY.values(), ids=LUCKY)
def test_the_checked_build_finds_the_students_line(code, line, nodes, tmp_path):
    report = report_on(tmp_path, "s.cpp", code)
    failure = report.result
    assert (report.verdict, report.trace.line) == ("crash", line)
    assert [case.nodes for case in failure.run.cases] == [nodes]
    assert failure.outcome.plain.passed
    assert 0 < len(report.trace.errors) < 3


def test_without_the_checked_build_luck_passes(tmp_path):
    code = edited(C, "int odd = 0;", "int odd = 0; volatile int big = 2147483647; big = big + 1;")
    assert report_on(tmp_path, "s.c", code).verdict == "crash"
    assert report_on(tmp_path, "s.c", code, sanitize=False).verdict == "passed"


@posix_only
def test_a_compiler_without_the_address_sanitizer(tmp_path, monkeypatch):
    (wrapper := tmp_path / "plain cc").write_text(
        '#!/bin/sh\ncase "$*" in *sanitize=address*) exit 1;; esac\nexec g++ "$@"'
    )
    wrapper.chmod(0o755)
    monkeypatch.setenv("CXX", str(wrapper))
    report = report_on(tmp_path, "s.cpp", SHORT_ARRAY)
    assert (report.verdict, report.trace.line) == ("crash", 10)
    assert report.solution.lacking == [Check.ADDRESSES]
    assert report_on(tmp_path, "s.cpp", C, sanitize=True).verdict == "not tested"


@linux_only
@pytest.mark.usefixtures("few_inputs")
def test_a_compiler_without_gccs_header(tmp_path, monkeypatch):
    """It is g++, with a search path that leaves out the folder of that header."""
    search = run(["g++", "-xc++", "-E", "-v", "-"], input="", capture_output=True, text=True).stderr
    flags = []
    for at, folder in enumerate(re.findall(r"^ (/\S+)$", search, re.MULTILINE)):
        if (tmp_path / folder / "bits" / "stdc++.h").exists():
            ignore = shutil.ignore_patterns("stdc++.h*")
            folder = shutil.copytree(folder, tmp_path / str(at), ignore=ignore)
        flags.append(f"-isystem {folder}")
    assert str(tmp_path) in str(flags)
    monkeypatch.setenv("CXX", f"g++ -nostdinc {' '.join(flags)}")
    code = edited(C, "<stdio.h>", "<bits/stdc++.h>\nstd::map<int, std::deque<int>> unused;")
    assert report_on(tmp_path, "s.cpp", code, sanitize=False).verdict == "passed"


@pytest.mark.parametrize(
    ("code", "line", "words"),
    [
        (edited(C, '"%d %d"', '"%d %D"'), 8, "format"),
        (
            edited(
                C, START, "int f(int v) { below[0] = v; } " + START, "odd = 0;", "odd = 0; f(1);"
            ),
            3,
            "return",
        ),
    ],
    ids=["format", "return"],
)
@posix_only  # an old MinGW does not stop at a missing return
def test_warnings_that_can_be_bugs(code, line, words, tmp_path):
    report = report_on(tmp_path, "s.cpp", code + "static int unused;")
    assert report.verdict != "passed"
    assert {warning.line for warning in report.solution.warnings} == {line}
    assert words in report.solution.warnings[0].text


ENDLESS = "int f(int n) { volatile int a = n; return a < 0 ? 0 : f(n) * 2 + f(n) + a; } "


@pytest.mark.parametrize("sanitize", [None, False])
@pytest.mark.parametrize(
    "code",
    [
        edited(C, START, ENDLESS + START + " f(1);"),
        edited(C, START, START + " volatile char s[100000000]; s[0] = 1;"),
    ],
    ids=["calls", "array"],
)
def test_a_stack_overflow_is_named(code, sanitize, tmp_path):
    if sanitize is False and "WINEPREFIX" in os.environ:
        pytest.skip("Wine gives a stack overflow the exit status 0")
    failure = report_on(tmp_path, "s.c", code, sanitize=sanitize).result
    assert failure.run.fault is Fault.STACK_OVERFLOW


@pytest.mark.parametrize("sanitize", [None, False])
def test_another_crash_is_no_stack_overflow(sanitize, tmp_path):
    code = edited(C, START, "int *volatile nowhere; " + START + " *nowhere = 1;")
    assert report_on(tmp_path, "s.c", code, sanitize=sanitize).result.run.fault is Fault.DIED


@posix_only  # Wine does not report another process's CPU time
def test_a_slow_run_gets_one_small_case_its_growth_and_its_cause(tmp_path):
    """Past a depth it never ends, so that the machine's speed changes nothing."""
    climb = "void climb(int v, volatile int d) { while (d > 6); if (v > 1) climb(up[v], d + 1); }"
    deep = "for (v = 1; v <= n; v++) climb(v, -15); puts("
    code = edited(C, START, climb + START, "        puts(", deep)
    failure = report_on(tmp_path, "s.c", code, seconds=0.4, sanitize=False).result
    [case] = failure.run.cases
    assert (failure.run.fault, failure.names) == (Fault.CPU_TIME, ["depth"])
    assert 23 <= case.nodes <= 25
    sizes = [run.cases[0].nodes for run in failure.growth]
    assert sizes == sorted(sizes)
    assert sizes[-1] < case.nodes
    assert all(run.passed for run in failure.growth)


def test_an_endless_loop_on_one_tree(tmp_path):
    code = edited(C, "        puts(", "for (volatile int s = n == 5 && odd == 5; s;); puts(")
    failure = report_on(tmp_path, "s.c", code, seconds=0.4).result
    assert (failure.run.fault, failure.run.cases) == (Fault.CPU_TIME, (((1, 1, 1, 1), 0),))


@linux_only
def test_a_checked_build_that_hangs_gives_no_verdict(tmp_path, monkeypatch):
    monkeypatch.setattr("gameia.stress.tester.CHECKED_TIME", 1)
    hang = "\n#ifdef __SANITIZE_ADDRESS__\nfor (volatile int s = 1; s;);\n#endif\n"
    report = report_on(tmp_path, "s.c", edited(C, START, START + hang), seconds=0.5)
    assert (report.verdict, report.trace.line) == ("not tested", 5)


@linux_only
def test_an_unset_variable_is_shown_by_a_build_that_sets_it(tmp_path):
    code = edited(C, "int odd = 0;", "volatile int unset[99]; int odd = unset[n] == 0 ? 0 : 9;")
    assert report_on(tmp_path, "s.c", code).result.clues == (Unset(),)


def test_files_are_blamed_only_if_they_are_used(tmp_path):
    def clues(line):
        code = edited(C, "puts(", "if (cases < -1) puts(", START, f"{START}\n{line}\n")
        return report_on(tmp_path, "s.c", code, sanitize=False).result.clues

    reopen = 'freopen("in.txt", "r", stdin);'
    assert clues(f"#if 0\n{reopen}\n#endif\n// freopen\n{reopen}") == (NothingRead(8),)
    assert clues(f"#ifndef ONLINE_JUDGE\n{reopen}\n#endif") == ()
    assert clues('freopen("out.txt", "w", stdout); puts("Bob");') == (WritesFile("out.txt"),)


@linux_only
def test_a_check_counts_only_if_it_stops_a_fault(tmp_path, monkeypatch):
    """As in GCC 4.9, the library's assertions are taken and do nothing."""
    (wrapper := tmp_path / "cc").write_text('#!/bin/sh\nexec g++ "$@" -U_GLIBCXX_ASSERTIONS')
    wrapper.chmod(0o755)
    monkeypatch.setenv("CXX", str(wrapper))
    code = LUCKY["an index in a vector's spare room"][0]
    report = report_on(tmp_path, "s.cpp", code)
    assert (report.verdict, report.solution.lacking) == ("crash", [])


@linux_only
def test_sources_that_no_compiler_finishes(tmp_path):
    report = report_on(tmp_path, "s.cpp", "#include __FILE__\n" * 2)
    assert (report.verdict, "nested" in report.cause) == ("compile error", True)
    report = report_on(tmp_path, "s.c", '#include "/dev/zero"', sanitize=False)
    assert (report.verdict, "memory" in report.cause) == ("compile error", True)


def test_an_error_quotes_only_what_the_student_wrote(tmp_path):
    code = edited(HDU, "int main", "void main", "return 0;\n}", "gets(z);")
    cause = report_on(tmp_path, "s.cpp", code).cause
    assert "void main()" in cause
    assert not re.search("gameia|prelude|long long|__int64", cause)
    assert report_on(tmp_path, "s.cpp", "#define int long long\n" + C).verdict == "compile error"


def test_a_variable_with_an_open_quote(tmp_path, monkeypatch):
    monkeypatch.setenv("CXX", 'g++ "-O2')
    assert "CXX has a quote" in report_on(tmp_path, "s.cpp", C).cause
