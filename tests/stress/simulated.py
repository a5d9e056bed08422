"""Solutions as Python functions of the input's text, so that the logic runs with no process."""

from gameia import Case, winner
from gameia.stress.examine import put_to_the_test
from gameia.stress.runtimes import NATIVE
from gameia.stress.solution import Settings, Solution
from gameia.stress.supervisor import Breach, Command, Ending, Limits
from gameia.stress.tester import Tester as RealTester

DENSE = NATIVE._replace(slow_start=True)


class Broke(Exception):
    """A program raises this, with a `Breach`, in place of running on."""


TOO_SLOW, TOO_LARGE = Broke(Breach.CPU), Broke(Breach.MEMORY)
A_LITTLE_SLOW = Broke(Breach.CPU)  # it ends within twice the limit


def ending_of(program, text, seconds=0.0, limit=1):
    try:
        status, broken, lines = 0, None, list(program(text))
    except Broke as error:
        ends = error is A_LITTLE_SLOW and limit >= 2
        status, broken, lines = (0, None, []) if ends else (-9, error.args[0], [])
    except Exception:
        status, broken, lines = 1, None, []
    return Ending(status, broken, seconds, 0, "".join(f"{line}\n" for line in lines), "", True)


def simulate(program, *, cores=1, clock=float, log=None, runtime=NATIVE, **settings):
    def execute(command, data, limits, called_off):
        if log is not None:
            log.append(data)
        return ending_of(program, data.decode(), clock(), limits.seconds)

    tester = RealTester(Solution(Command(["none"]), runtime), Limits(1, 64, 64), execute, cores)
    return put_to_the_test(tester, Settings(**{"shrink_seconds": 1e6, **settings}))


def numbers_of(text):
    """Like `scanf`, which leaves a variable as it was at the end of the input."""
    numbers = iter(text.split())
    return lambda: int(next(numbers, 1))


def cases_of(text):
    read = numbers_of(text)
    for _ in range(read()):
        nodes, cuts = read(), read()
        yield Case(tuple(read() for _ in range(nodes - 1)), cuts)


def answer(case):
    """The right one. For rubbish, some answer all the same."""
    parents = [min(max(1, parent), at) for at, parent in enumerate(case.parents, 1)]
    return winner(parents, case.cuts).value


def by_rule(is_bobs):
    return lambda text: ("Bob" if is_bobs(case) else "Alice" for case in cases_of(text))


def wrong_on(is_wrong):
    return by_rule(lambda case: (answer(case) == "Bob") != bool(is_wrong(case)))


def failing_on(fails, error=None):
    """It crashes, or raises `error`, on the inputs whose cases `fails` picks."""

    def program(text):
        if fails(cases := list(cases_of(text))):
            raise error.with_traceback(None) if error else ValueError
        return map(answer, cases)

    return program
