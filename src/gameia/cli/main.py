"""Pick the command, run it, and turn what goes wrong into a message and a status."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from gameia import __version__
from gameia.cli.parsing import new_parser, take_language
from gameia.cli.terminal import guarded_streams
from gameia.messages import GameiaError, Message
from gameia.system.locales import preferred_language
from gameia.system.signals import unwinding
from gameia.system.streams import is_closed_pipe
from gameia.words.language import LANGUAGES, _, say, speaking

COMMANDS = {
    "solve": Message("print who wins each case"),
    "explain": Message("say why, with evidence"),
    "verify": Message("check the theorem against a search of the game"),
    "play": Message("play against the perfect engine, in a browser or the terminal"),
    "generate": Message("write a test file"),
    "validate": Message("check a test file strictly"),
    "stress": Message("test a solution, and shrink the input that it fails on"),
    "package": Message("write a problem package for a judge"),
}
EXAMPLES = """\
  gameia solve examples/sample.in
  gameia stress solution.cpp
  gameia play --help"""

BAD_INPUT = 2
INTERRUPTED = 130  # as a shell reports Ctrl-C
PIPE_CLOSED = 141  # and a closed pipe


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `gameia`, and return its exit status."""
    chosen, words = take_language(list(sys.argv[1:] if arguments is None else arguments))
    language = chosen or preferred_language(LANGUAGES)
    with speaking(language), guarded_streams(_("examples:")), unwinding():
        if sys.stdout is None:
            return _refuse(_("standard output is closed"))
        try:
            status = _run(words, chosen)
            sys.stdout.flush()
        except KeyboardInterrupt:
            return INTERRUPTED
        except GameiaError as error:
            return _refuse(say(error.args[0]))
        except MemoryError:
            return _refuse(_("there is too little memory for this input"))
        except OSError as error:
            from gameia.words.system import describe_error

            if error.filename is None:
                _drop_output()
            return PIPE_CLOSED if is_closed_pipe(error) else _refuse(describe_error(error))
        return status


def _run(arguments: list[str], language: str | None) -> int:
    if not arguments or arguments[0] not in COMMANDS:
        return _overview(arguments)
    command = import_module(f"gameia.cli.{arguments[0]}")
    parser = new_parser(f"gameia {arguments[0]}", command.EXAMPLES)
    command.configure(parser)
    words, options = arguments[1:], argparse.Namespace(lang=language)
    parse = parser.parse_args
    if arguments[0] == "stress":
        parse = parser.parse_intermixed_args  # options may stand between the sources
        if "--" in words:  # argparse would drop it
            split = words.index("--")
            words, options.command = words[:split], words[split + 1 :]
    return int(command.run(parse(words, options)))


def _overview(arguments: list[str]) -> int:
    """Everything but a command: the help, the version, or a usage error."""
    from gameia.kernel.theorem import COMPILED

    parser = new_parser("gameia", EXAMPLES)
    parser.description = _(
        "Solve, explain, play and test Gameia (HDU 6105), a painting game on a tree."
    )
    version = f"gameia {__version__}, {'compiled' if COMPILED else 'interpreted'} kernel"
    parser.add_argument(
        "--version", action="version", version=version, help=_("show the version and exit")
    )
    commands = parser.add_subparsers(title=_("commands"), metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=say(summary))
    parser.parse_args(arguments)
    parser.print_help(sys.stderr)
    return BAD_INPUT


def _refuse(message: str) -> int:
    if sys.stderr is not None:
        print(f"gameia: {message}", file=sys.stderr)
    return BAD_INPUT


def _drop_output() -> None:
    """Keep Python from failing once more when it flushes standard output at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
