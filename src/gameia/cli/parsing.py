"""argparse, in the user's language."""

import argparse
import sys

from gameia.messages import Message
from gameia.words.language import LANGUAGES, _, translations

COLUMNS = 77  # argparse counts each character of a Chinese `usage` as one column

# argparse's own sentences, listed so that they are translated with ours.
BUILT_IN = (
    Message("usage: "),
    Message("options"),
    Message("positional arguments"),
    Message("show this help message and exit"),
    Message("%(prog)s: error: %(message)s\n"),
    Message("argument %(argument_name)s: %(message)s"),
    Message("unrecognized arguments: %s"),
    Message("the following arguments are required: %s"),
    Message("expected one argument"),
    Message("ignored explicit argument %r"),
    Message("invalid choice: %(value)r (choose from %(choices)s)"),
)


def take_language(arguments: list[str]) -> tuple[str | None, list[str]]:
    """The value of --lang, which is needed before any parser, and the other arguments."""
    chosen, rest = None, arguments[:]
    for at in reversed(range(rest.index("--") if "--" in rest else len(rest))):
        name, equals, value = rest[at].partition("=")
        value = value if equals else "".join(rest[at + 1 : at + 2])
        if name == "--lang" and value in LANGUAGES:  # a parser refuses any other
            chosen = chosen or value
            del rest[at : at + (1 if equals else 2)]
    return chosen, rest


def new_parser(name: str, examples: str) -> argparse.ArgumentParser:
    # argparse would look in the process's own domain, for the language of its environment.
    argparse._ = translations.get().gettext  # type: ignore[attr-defined]
    parser = argparse.ArgumentParser(
        prog=name,
        epilog=f"{_('examples:')}\n{examples}",
        allow_abbrev=False,
        formatter_class=_Formatter,
    )
    if sys.version_info >= (3, 14):
        parser.color = False  # its colour codes would be spelt out, like any others
    parser.add_argument(
        "--lang", choices=LANGUAGES, help=_("the language (default: your system's)")
    )
    return parser


class _Formatter(argparse.RawDescriptionHelpFormatter):
    def __init__(self, prog: str) -> None:
        super().__init__(prog, width=COLUMNS)  # or it imports shutil, a tenth of the start-up time

    def _split_lines(self, text: str, width: int) -> list[str]:
        from gameia.words.layout import wrap

        return wrap(text, width).splitlines()
