"""`gameia stress` for a class: the table, the spreadsheet and the pages."""

import json
import os
import re
import sys
from argparse import Namespace
from collections.abc import Sequence
from pathlib import Path

from gameia.cli.files import Output
from gameia.cli.options import UsageError
from gameia.cli.progress import Progress
from gameia.messages import Message
from gameia.reports import pages, records
from gameia.reports.table import ClassTable, describe_totals
from gameia.stress.builders.source import is_source
from gameia.stress.marking import Marked, mark_all
from gameia.stress.roster import Student, roster
from gameia.stress.solution import Settings
from gameia.stress.verdict import Verdict
from gameia.stress.workspace import workspace
from gameia.system.confinement import can_confine
from gameia.system.signals import uninterrupted
from gameia.words.language import _, paragraph, say

UNCONFINED = Message(
    "This system cannot confine a solution, so a student's code could read or delete your files."
)


def mark_class(options: Namespace, settings: Settings) -> int:
    if options.out is not None:
        raise UsageError(_("--out is for one solution; --json has each failing input"))
    if options.why and options.reports is None:
        raise UsageError(_("--why is for one solution, or for the pages of --reports"))
    if not (options.unconfined or can_confine() or _agrees()):
        raise UsageError(paragraph(say(UNCONFINED), _("Add --unconfined to run it all the same.")))
    with workspace() as space:
        students = roster(options.sources, space, lambda path: _is_output(path, options))
        if not students:
            raise UsageError(_("found no student's work"))
        results = _Results(students, options)
        try:
            with results.progress:
                mark_all(students, settings, space, results.take)
        finally:
            with uninterrupted():
                results.finish()
    return int(any(one.best.verdict is not Verdict.PASSED for one in results.done.values()))


class _Results:
    """A page is written as soon as its student is done, and a row once those above it are."""

    def __init__(self, students: Sequence[Student], options: Namespace) -> None:
        self.done: dict[Student, Marked] = {}
        self.progress = Progress(_(" students"), len(students))
        self._students, self._options, self._printed = students, options, 0
        self._table = ClassTable(students)
        inputs = [str(student.entry.path) for student in students]
        self._sheet = None if options.csv is None else Output(options.csv, inputs + options.sources)
        if options.reports is not None:
            os.makedirs(options.reports, exist_ok=True)
            for name in pages.INDEX, *map(pages.page_name, students):
                self._page(name)  # so that one that cannot be written is refused before the work
        if not options.json:
            print(self._table.header(), flush=True)

    def take(self, marked: Marked) -> None:
        with uninterrupted():
            self.done[marked.student] = marked
            if self._options.reports is not None:
                page = pages.student_page(marked, why=self._options.why)
                self._page(pages.page_name(marked.student)).write(page)
            while (
                self._printed < len(self._students) and self._students[self._printed] in self.done
            ):
                self._print_next()
        self.progress.advance()

    def finish(self) -> None:
        """Also after Ctrl-C, with the students who are done."""
        marked = [self.done[student] for student in self._students if student in self.done]
        if self._options.reports is not None and marked:
            index = pages.index_page(marked, len(self._students))
            self._page(pages.INDEX).write(index)
        while self._printed < len(self._students):
            self._print_next()
        totals = describe_totals(marked, len(self._students))
        print(f"\n{totals}", file=sys.stderr if self._options.json else sys.stdout)
        if self._sheet and marked:  # last, since a spreadsheet program may hold it
            self._sheet.write(records.class_sheet(marked))

    def _page(self, name: str) -> Output:
        return Output(os.path.join(self._options.reports, name), [])

    def _print_next(self) -> None:
        marked = self.done.get(self._students[self._printed])
        self._printed += 1
        if marked and self._options.json:
            self.progress.print("\n".join(map(json.dumps, records.class_records(marked))))
        elif marked:
            self.progress.print(self._table.row(marked))


def _agrees() -> bool:
    if not (os.isatty(0) and os.isatty(2)):
        return False
    question = paragraph(say(UNCONFINED), _("Run it all the same? [y/N] "))
    print(question, end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _is_output(path: Path, options: Namespace) -> bool:
    """What an earlier run of this command left among the students is none of them."""
    path = path.resolve()
    if options.csv is not None and not is_source(options.csv):
        sheet = Path(options.csv).resolve()
        kept = rf"{re.escape(sheet.stem)}(\.\d+)?{re.escape(sheet.suffix)}"
        if path.parent == sheet.parent and re.fullmatch(kept, path.name):
            return True
    if options.reports is None:
        return False
    folder = Path(options.reports).resolve()
    if folder.is_relative_to(path):
        return all(file.suffix == ".html" for file in path.rglob("[!.]*") if file.is_file())
    return path.parent == folder and path.suffix == ".html"
