"""The table for a class: a row a student."""

import os
import shutil
from collections.abc import Sequence
from textwrap import indent

from wcwidth import ljust

from gameia.reports.cause import describe_untested, summary
from gameia.stress.marking import Marked
from gameia.stress.report import Report
from gameia.stress.roster import Student
from gameia.stress.verdict import Verdict
from gameia.words.language import _, paragraph
from gameia.words.layout import harmless, width, wrap

WIDEST_NAME, USUAL_FILE = 40, 16


class ClassTable:
    """The widths are known before any result, so each row can be printed as it comes."""

    def __init__(self, students: Sequence[Student]) -> None:
        widest = max(width(one_line(name)) for name in [_("student"), *(s.name for s in students)])
        self._widths = min(widest, WIDEST_NAME), 5, max(map(len, Verdict)), USUAL_FILE, 0
        self._columns = shutil.get_terminal_size().columns if os.isatty(1) else None

    def header(self) -> str:
        cause = "" if self._columns else _("cause")
        return self._line(_("student"), _("score"), _("verdict"), _("file"), cause)

    def row(self, marked: Marked) -> str:
        """On a terminal, the cause has lines of its own."""
        best = marked.best
        cells = (
            marked.student.name,
            f"{describe_score(best):>5}",
            best.verdict,
            describe_file(marked),
        )
        cause = paragraph(summary(best), describe_untested(marked))
        if not (self._columns and cause):
            return self._line(*cells, cause)
        cause = wrap(one_line(cause), self._columns - 5)
        return f"{self._line(*cells)}\n{indent(cause, '    ')}"

    def _line(self, *cells: str) -> str:
        return "  ".join(map(ljust, map(one_line, cells), self._widths)).rstrip()


def describe_score(report: Report) -> str:
    return "-" if report.score is None else str(report.score)


def describe_file(marked: Marked) -> str:
    """The best file, by its path within the student's folder or zip, if there is one."""
    top, name = marked.student.entry.shown, marked.best.name
    file = "" if name == top else os.path.relpath(name, top)
    if len(marked.reports) == 1:
        return file
    return _("{file} (best of {count})", file=file, count=len(marked.reports))


def describe_totals(marked: Sequence[Marked], students: int) -> str:
    verdicts = [one.best.verdict for one in marked]
    untested = sum(
        one.best.verdict is Verdict.NOT_TESTED or bool(describe_untested(one)) for one in marked
    )
    stopped = _("Stopped after {done} of {all} students.", done=len(marked), all=students)
    return paragraph(
        stopped if len(marked) < students else None,
        _(
            "{passed} of {all} students passed.",
            passed=verdicts.count(Verdict.PASSED),
            all=len(marked),
        ),
        _("{count} could not be tested.", count=untested) if untested else None,
    )


def one_line(text: str) -> str:
    text = text.encode(errors="backslashreplace").decode()  # a name that is in no known encoding
    return harmless(text).replace("\n", r"\n").replace("\t", r"\t")
