"""Reports for programs and spreadsheets. Their keys and verdicts are the same in every language."""

import csv
import io
import os
from collections.abc import Iterable, Iterator

from gameia.format.writer import write_cases
from gameia.reports.cause import describe_untested, summary
from gameia.stress.marking import Marked
from gameia.stress.report import Report, failure_of, line_of
from gameia.words.language import paragraph
from gameia.words.layout import harmless

HEADINGS = ["file", "verdict", "cases", "nodes", "line", "clues", "cause", "student", "score"]


def record(report: Report) -> dict[str, object]:
    failure = failure_of(report)
    return {
        "file": report.name,
        "verdict": report.verdict,
        "input": failure and write_cases(failure.run.cases).decode(),
        "line": line_of(report),
        "clues": failure.names if failure else [],
        "mistake": failure and failure.mistake,
        "complete": not (failure and failure.stopped_by),
        "student": os.path.basename(report.name),
    }


def class_records(marked: Marked) -> Iterator[dict[str, object]]:
    for report in marked.reports:
        yield record(report) | {"student": marked.student.name, "score": report.score}


def single_sheet(report: Report) -> bytes:
    return _sheet([_row(report, os.path.basename(report.name), None)])


def class_sheet(marked: Iterable[Marked]) -> bytes:
    return _sheet(
        _row(one.best, one.student.name, one.best.score, describe_untested(one)) for one in marked
    )


def _sheet(rows: Iterable[list[object]]) -> bytes:
    """CSV with a byte-order mark, without which Excel reads it in the system's code page."""
    text = io.StringIO()
    csv.writer(text).writerows([HEADINGS, *rows])
    return text.getvalue().encode("utf-8-sig", "backslashreplace")


def _row(report: Report, student: str, score: int | None, note: str = "") -> list[object]:
    failure = failure_of(report)
    cases = failure.run.cases if failure else ()
    size = (len(cases), sum(case.nodes for case in cases)) if cases else (None, None)
    clues = " ".join(failure.names) if failure else ""
    file, cause, student = map(_as_text, (report.name, paragraph(summary(report), note), student))
    return [file, report.verdict, *size, line_of(report), clues, cause, student, score]


def _as_text(cell: str) -> str:
    """A spreadsheet would take a cell that starts with a sign for a formula."""
    is_formula = cell.lstrip().startswith(tuple("=+-@\uff1d\uff0b\uff0d\uff20"))
    return "'" * is_formula + harmless(cell)
