"""Hydro's archive, which HUSTOJ takes too."""

from gameia.game.message import Message
from gameia.package.description import TITLE, Files, Problem
from gameia.package.judges import pairs

HOW = Message("In Hydro's problem list, choose Import From Hydro, and upload the zip.")


def files(problem: Problem) -> Files:
    sample = f"```input1\n{problem.sample.input}```\n\n```output1\n{problem.sample.output}```"
    numbers = range(1, len(problem.tests) + 1)
    cases = "".join(f"      - {{input: {number}.in, output: {number}.out}}\n" for number in numbers)
    time, unit = problem.time_and_unit
    found = {
        "problem.yaml": f"title: {TITLE}\ntag: [HDU]\n",  # HUSTOJ wants this first
        "problem_zh.md": problem.statement("zh").markdown(sample),
        "problem_en.md": problem.statement("en").markdown(sample),
        "testdata/config.yaml": (
            f"type: default\ntime: {time}{unit}\nmemory: {problem.mib}m\n"
            f"subtasks:\n  - score: 100\n    type: min\n    cases:\n{cases}"
        ),
        **{f"testdata/{name}": text for name, text in pairs.files(problem).items()},
    }
    return {f"gameia/{name}": text for name, text in found.items()}
