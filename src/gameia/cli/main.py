"""Pick the command, run it, and turn what goes wrong into a message and a status."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from gameia import __version__
from gameia.game.errors import InvalidDataError

COMMANDS = {
    "solve": "print who wins each case",
    "explain": "say why, with evidence",
    "verify": "check the theorem against a search of the game",
    "play": "play against the perfect engine, in a browser or the terminal",
    "generate": "write a test file",
    "validate": "check a test file strictly",
    "stress": "test a solution, and shrink the input that it fails on",
    "package": "write a problem package for a judge",
}
BAD_INPUT = 2
INTERRUPTED = 130  # as a shell reports Ctrl-C
PIPE_CLOSED = 141  # and a closed pipe


def main(arguments: Sequence[str] | None = None) -> int:
    """Run `gameia`, and return its exit status."""
    if sys.stdout is None:
        return _refuse("standard output is closed")
    if isinstance(sys.stdout, TextIOWrapper):  # file names and solutions may hold any character
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        status = _run(list(sys.argv[1:] if arguments is None else arguments))
        sys.stdout.flush()
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return PIPE_CLOSED
    except InvalidDataError as error:
        return _refuse(str(error))
    except MemoryError:
        return _refuse("there is too little memory for this input")
    except OSError as error:
        if error.filename is None:
            _drop_output()
            return _refuse(error.strerror or str(error))
        return _refuse(f"{error.filename}: {error.strerror}")
    return status


def _run(arguments: list[str]) -> int:
    if not arguments or arguments[0] not in COMMANDS:
        return _overview(arguments)
    command = import_module(f"gameia.cli.{arguments[0]}")
    parser = _parser(f"gameia {arguments[0]}", command.__doc__, command.EXAMPLES)
    command.configure(parser)
    words, options = arguments[1:], argparse.Namespace()
    if arguments[0] == "stress" and "--" in words:  # argparse would drop the `--`
        split = words.index("--")
        words, options.command = words[:split], words[split + 1 :]
    return int(command.run(parser.parse_args(words, options)))


def _overview(arguments: list[str]) -> int:
    """Everything but a command: the help, the version, or a usage error."""
    from gameia.kernel.match import COMPILED

    parser = _parser(
        "gameia",
        "Solve, explain, play and test Gameia (HDU 6105), a painting game on a tree.",
        "  gameia solve examples/sample.in\n  gameia stress solution.cpp\n  gameia play --help",
    )
    version = f"gameia {__version__}, {'compiled' if COMPILED else 'interpreted'} kernel"
    parser.add_argument("--version", action="version", version=version)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name, summary in COMMANDS.items():
        commands.add_parser(name, help=summary)
    parser.parse_args(arguments)
    parser.print_help(sys.stderr)
    return BAD_INPUT


def _parser(name: str, description: str | None, examples: str) -> argparse.ArgumentParser:
    return argparse.ArgumentParser(
        prog=name,
        description=description,
        epilog=f"examples:\n{examples}",
        allow_abbrev=False,
        # A set width saves argparse from importing shutil, a tenth of the start-up time.
        formatter_class=lambda prog: argparse.RawDescriptionHelpFormatter(prog, width=80),
    )


def _refuse(message: str) -> int:
    print(f"gameia: {message}", file=sys.stderr)
    return BAD_INPUT


def _drop_output() -> None:
    """Keep Python from failing once more when it flushes standard output at exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
