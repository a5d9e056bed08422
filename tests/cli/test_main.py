import os
import re
import shlex
import subprocess
import sys
from importlib import import_module

import pytest

from gameia.cli.main import COMMANDS
from gameia.cli.parsing import new_parser
from tests.support import ROOT, SAMPLE, gameia, posix_only


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_help_has_an_example(command):
    done = gameia(*command.split(), "--help")
    assert done.returncode == 0
    assert f"gameia {command}" in done.stdout.partition("\nexamples:\n")[2]


@pytest.mark.parametrize("arguments", [[], ["slove"], ["solve", "--fast"], ["verify"]])
def test_bad_usage(arguments):
    done = gameia(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("usage: gameia")


def test_every_command_in_the_docs_and_the_help_parses():
    modules = {name: import_module(f"gameia.cli.{name}") for name in COMMANDS}
    texts = [page.read_text("utf-8") for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md")]]
    texts += [module.EXAMPLES for module in modules.values()]
    pattern = rf"^[ $]*gameia ({'|'.join(COMMANDS)})\b(.*?)(?= [|>#]| -- |$)"
    examples = re.findall(pattern, "\n".join(texts), re.MULTILINE)
    assert {name for name, _ in examples} == set(COMMANDS)
    for name, arguments in examples:
        parser = new_parser(name, "")
        modules[name].configure(parser)
        parser.parse_args(shlex.split(arguments))


@pytest.mark.parametrize(
    ("command", "also"), [("solve", {"dataclasses", "shutil"}), ("explain", set())]
)
def test_a_command_imports_nothing_heavy_that_it_does_not_need(command, also):
    def loaded(*words):
        run = [sys.executable, "-X", "importtime", *map(str, words)]
        lines = subprocess.run(run, capture_output=True, text=True).stderr.splitlines()
        return {line.split("|")[-1].strip() for line in lines}

    # What argparse itself loads differs between versions of Python.
    parser = (
        "from argparse import *;"
        "ArgumentParser(formatter_class=lambda prog: HelpFormatter(prog, width=80))"
    )
    names = loaded("-m", "gameia", command, SAMPLE) - loaded("-c", parser)
    assert "gameia.format.reader" in names
    assert not names & {"networkx", "flask", "psutil", "tqdm", "numpy", "wcwidth", *also}


@posix_only
def test_closed_standard_output():
    done = gameia("solve", SAMPLE, preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (2, "gameia: standard output is closed\n")


def test_text_that_the_terminal_cannot_show(tmp_path):
    (tmp_path / "\u6811.in").write_bytes(SAMPLE.read_bytes())
    ascii_only = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = gameia("validate", "\u6811.in", cwd=tmp_path, env=ascii_only)
    assert done.stdout.startswith("valid: \\u6811.in")


@posix_only
@pytest.mark.parametrize("command", ["solve", "validate", "stress", "--"])
def test_names_cannot_command_the_terminal(command, tmp_path):
    name = "\x1b]0;title\x07\x9b2J\r\u202e.py"
    (tmp_path / name).write_text(f"1 {name}")
    done = gameia(*["solve", "-", "--"] if command == "--" else [command], name, cwd=tmp_path)
    assert r"\x1b]0;title\x07\x9b2J\r\u202e" in done.stdout + done.stderr
    assert (done.stdout + done.stderr).replace("\n", "").isprintable()
