import re
import shlex
from argparse import ArgumentParser
from importlib import import_module

import pytest

from gameia.cli.main import COMMANDS
from tests.support import ROOT, gameia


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
    texts = [page.read_text("utf-8") for page in [*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")]]
    texts += [module.EXAMPLES for module in modules.values()]
    pattern = rf"^[ $]*gameia ({'|'.join(COMMANDS)})\b(.*?)(?= [|>#]| -- |$)"
    examples = re.findall(pattern, "\n".join(texts), re.MULTILINE)
    assert {name for name, _ in examples} == set(COMMANDS)
    for name, arguments in examples:
        parser = ArgumentParser()
        modules[name].configure(parser)
        parser.parse_args(shlex.split(arguments))
