"""The ICPC's format 2025-09, which BAPCtools takes."""

from gameia.game.message import Message
from gameia.package.description import Files, Problem
from gameia.package.judges import kattis
from gameia.package.resources import resource

FORMAT = "problem_format_version: 2025-09\ntype: pass-fail\n"
HOW = Message("Put the folder into a BAPCtools contest, and run bt all in it.")


def files(problem: Problem) -> Files:
    limits = f"limits:\n  time_limit: {float(problem.seconds)}\n  memory: {problem.mib}\n"
    return {
        "problem.yaml": f"{FORMAT}{kattis.IDENTITY}{limits}",
        **kattis.statements(problem, "statement"),
        "input_validators/validate.ctd": resource("validate.ctd"),
        "answer_validators/answers.ctd": resource("answers.ctd"),
        **{
            f"data/{group}/test_group.yaml": "output_validator_args: [case_sensitive]\n"
            for group in ("sample", "secret")
        },
        **kattis.data_and_submissions(problem),
    }
