"""The statement. It is written once for each language, in Markdown, and all else is derived."""

import re
from html import escape
from typing import NamedTuple

from mistletoe import Document
from mistletoe.html_renderer import HtmlRenderer
from mistletoe.latex_renderer import LaTeXRenderer
from mistletoe.latex_token import Math


class Section(NamedTuple):
    heading: str
    markdown: str

    def html(self) -> str:
        with _Html() as renderer:
            return renderer.render(Document(self.markdown))


class Statement(NamedTuple):
    story: Section  # which has no heading
    input: Section
    output: Section
    sample: Section  # which has only a heading: each judge has its own markup
    notes: Section

    @classmethod
    def parse(cls, markdown: str) -> "Statement":
        parts = ["", *re.split(r"^## (.*)", markdown, flags=re.MULTILINE)]
        return cls(*map(Section, parts[::2], map(str.strip, parts[1::2])))

    def markdown(self, sample: str = "") -> str:
        sections = self._replace(sample=Section(self.sample.heading, sample))[1:]
        parts = (f"## {heading}\n\n{text}" for heading, text in sections if text)
        return "\n\n".join([self.story.markdown, *parts]) + "\n"

    def html(self, sample: str) -> str:
        return Section("", self.markdown(sample)).html()

    def latex(self) -> str:
        """The body alone. Kattis's and BAPCtools' templates add the sample and the rest."""
        with _Latex() as renderer:
            return renderer.render_inner(Document(self.markdown()))


class _Html(HtmlRenderer):
    """With formulas as plain text, since a judge's page may have no script to set them."""

    def __init__(self) -> None:
        super().__init__(Math)

    def render_math(self, token: Math) -> str:
        formula = escape(token.content.strip("$").replace(r"\le", "≤").replace("-", "\u2212"))
        return re.sub(r"\b[A-Za-z]\b", r"<i>\g<0></i>", formula)


class _Latex(LaTeXRenderer):
    def render_heading(self, token: object) -> str:
        return f"\n\\section*{{{self.render_inner(token)}}}\n"

    def render_inline_code(self, token: object) -> str:
        return f"\\texttt{{{self.render_inner(token)}}}"
