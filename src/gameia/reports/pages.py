"""A page for each student, and one for the coach. Each is a single file, with no script."""

import re
import zlib
from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from gameia.cases.subtasks import SUBTASKS
from gameia.drawing.svg import to_svg
from gameia.engine.evidence import explain
from gameia.format.writer import write_cases
from gameia.game.position import Position
from gameia.reports.cause import (
    describe_cause_of,
    describe_untested,
    original_message,
    summary,
    topic,
)
from gameia.reports.exhibits import Exhibit, describe_lack, describe_pass, exhibits_of
from gameia.reports.table import describe_file, describe_score, describe_totals
from gameia.stress.marking import Marked
from gameia.stress.report import Coverage, Untested, line_of
from gameia.stress.roster import Student
from gameia.stress.verdict import Verdict
from gameia.words.evidence import describe_evidence
from gameia.words.language import _, current_language, paragraph, say
from gameia.words.layout import harmless

INDEX = "index.html"
RESERVED = r"(?i)index$|(con|prn|aux|nul|com\d|lpt\d)\b"  # all but the first by Windows
LONGEST_NAME = 60  # characters, which may have four bytes each


def page_name(student: Student) -> str:
    """Any file system takes it, and no classmate changes it."""
    name = re.sub(r"[^\w .()（）-]", "_", student.name)[:LONGEST_NAME]
    if name != student.name or re.match(RESERVED, name):
        name = f"_{name}-{zlib.crc32(ascii(student.name).encode()):08x}"
    return f"{name}.html"


def student_page(marked: Marked, *, why: bool) -> bytes:
    report = marked.best
    cause, exhibits, picture, whole_input = describe_cause_of(report), list[Exhibit](), "", ""
    if isinstance(report, Untested):
        if report.verdict is Verdict.COMPILE_ERROR:
            exhibits = [Exhibit(_("The compiler says:"), original_message(report).splitlines())]
    elif isinstance(report.result, Coverage):
        cause = " ".join(describe_pass(report, report.result))
    else:
        run = report.result.run
        exhibits = [*exhibits_of(report, report.result), Exhibit(describe_lack(report.solution))]
        position = Position.from_parents(*run.cases[run.suspect])
        exhibits += [Exhibit(describe_evidence(explain(position)))] if why else []
        picture = to_svg(position)
        whole_input = write_cases(run.cases).decode() * any(one.is_cut for one in exhibits)
    return _page(
        "student.html",
        student=marked.student.name,
        file=describe_file(marked),
        report=report,
        cause=paragraph(cause, describe_untested(marked)),
        subtasks=SUBTASKS,
        exhibits=exhibits,
        picture=Markup(picture),
        whole_input=whole_input,
        line=line_of(report),
    )


def index_page(marked: Sequence[Marked], students: int) -> bytes:
    groups = defaultdict(list)
    for one in marked:
        if one.best.verdict is not Verdict.PASSED:
            groups[topic(one.best)].append(one)
    return _page(
        INDEX,
        totals=describe_totals(marked, students),
        groups=sorted(groups.items(), key=lambda group: -len(group[1])),
        marked=marked,
        page_name=page_name,
        summary=summary,
        describe_file=describe_file,
    )


def _page(template: str, **values: object) -> bytes:
    page = _templates().get_template(template).render(language=current_language(), **values)
    return harmless(page).encode(errors="backslashreplace")


@cache
def _templates() -> Environment:
    loader = PackageLoader(__package__)
    templates = Environment(loader=loader, autoescape=True, undefined=StrictUndefined)
    templates.globals.update(_=_, say=say, describe_score=describe_score)
    return templates
