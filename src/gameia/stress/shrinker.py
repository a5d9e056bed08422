"""Make a failing input as small as it can be: fewest cases, then nodes, then cuts."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, islice, product
from typing import Protocol, TypeVar

from gameia.cases.trees import cuts_needed, every_tree, without
from gameia.engine.winner import winner_and_parities
from gameia.format.case import Case
from gameia.format.limits import JUDGE
from gameia.game.parents import parent_buffer
from gameia.stress.verdict import Cases, Result, Verdict

T = TypeVar("T")

FEW = 4  # cases, or candidates
TINY = 6  # up to this many nodes, every tree is tried in the place of a larger one
TINY_TOGETHER = 4  # and up to this many, every two trees in the place of two
TIDIED = 30  # nodes of a tree whose parents are still worth simplifying


class Holder(Protocol):
    result: Result


class Shrinker:
    """`result` is that of the smallest input yet that gets the first verdict.

    A `holder` is given each better result at once, so an exception from `run` loses nothing.
    """

    def __init__(
        self, result: Result, run: Callable[[Cases], Result], holder: Holder | None = None
    ) -> None:
        self.result, self._run, self._holder = result, run, holder or self
        self._tried: set[Cases] = set()

    @property
    def cases(self) -> Cases:
        return self.result.cases

    @property
    def _is_slow(self) -> bool:
        """Does a failing run take far longer than a passing one? Then many small tries are best."""
        return self.result.verdict is Verdict.TIME_LIMIT

    def shrink(self) -> None:
        """Go on until no step gains anything."""
        self._attempt((Case((), 0),))  # a solution that fails on anything
        if (wrong := self.result.at) is not None:
            self._first_of([self.cases[wrong : wrong + 1], self.cases[: wrong + 1]])
        before = None
        while before != self.cases:
            before = self.cases
            self._drop_chunks(lambda: range(len(self.cases)), self._less_cases)
            if self.result.verdict is Verdict.MEMORY_LIMIT and len(self.cases) > FEW:
                return  # a leak: smaller cases would only have to be more
            for slot in range(len(self.cases)):
                self._shrink_case(slot)
            self._shrink_together()

    def _attempt(self, cases: Cases) -> bool:
        if not self._is_worth_trying(cases):
            return False
        self._tried.add(cases)
        result = self._run(cases)
        if result.verdict is not self.result.verdict:
            return False
        self.result = self._holder.result = result
        return True

    def _is_worth_trying(self, cases: Cases) -> bool:
        return bool(cases) and _size(cases) < _size(self.cases) and cases not in self._tried

    def _first_of(self, candidates: Iterable[Cases]) -> bool:
        return any(map(self._attempt, candidates))

    def _suspects(self, candidates: Iterable[Cases]) -> Iterator[Cases]:
        """Those that may fail. An input holds many cases, so one run can clear a whole batch."""
        worthwhile = filter(self._is_worth_trying, candidates)
        while batch := list(islice(worthwhile, JUDGE.cases[-1] // len(self.cases))):
            worth_a_run = len(batch) > FEW and not self._is_slow
            if worth_a_run and self._run(tuple(chain(*batch))).verdict is Verdict.PASSED:
                self._tried.update(batch)
            else:
                yield from batch

    def _drop_chunks(
        self, parts: Callable[[], Sequence[T]], less: Callable[[Sequence[T]], Iterable[Cases]]
    ) -> None:
        """Try to drop halves of the parts, then quarters, and so on down to single ones."""
        size = len(parts())
        while size > 1:
            size, current = (size + 1) // 2, parts()
            spans = [slice(max(0, end - size), end) for end in range(len(current), 0, -size)]
            if not any(self._suspects(chain.from_iterable(less(current[span]) for span in spans))):
                continue
            for span in spans:
                if current[span] and self._first_of(less(current[span])):
                    current = parts()

    def _less_cases(self, gone: Sequence[int]) -> list[Cases]:
        return [tuple(case for at, case in enumerate(self.cases) if at not in gone)]

    def _shrink_case(self, slot: int) -> None:
        def case() -> Case:
            return self.cases[slot]

        def replaced(options: Iterable[Case]) -> Iterator[Cases]:
            return ((*self.cases[:slot], option, *self.cases[slot + 1 :]) for option in options)

        def less(groups: Sequence[Sequence[int]]) -> Iterator[Cases]:
            return replaced(_with_tree(case(), without(case().parents, chain(*groups))))

        # Pairs first: without a pair, a tree is as near to a perfect matching as it was.
        self._drop_chunks(lambda: _pairs(case()), less)
        self._drop_chunks(lambda: [[node] for node in range(1, case().nodes + 1)], less)
        for simpler in _plainer, _fewer_cuts:
            while self._first_of(replaced(simpler(case()))):
                pass
        if len(self.cases) <= FEW:
            tiny = _tiny_cases(min(TINY, case().nodes - 1), case().cuts)
            self._first_of(self._suspects(replaced(tiny)))
        while case().nodes <= TIDIED and self._first_of(replaced(_flatter(case()))):
            pass

    def _shrink_together(self) -> None:
        """A bug in leftover state may need its cases to fit each other."""
        if len(self.cases) == 1:
            return
        for count in 16, 4, 2, 1:
            while self._first_of(zip(*(_shorter(case, count) for case in self.cases), strict=True)):
                pass
        if len(self.cases) == 2:
            twos = product(list(_tiny_cases(TINY_TOGETHER, 0)), repeat=2)
            self._first_of(self._suspects(sorted(twos, key=_size)))


def _size(cases: Cases) -> tuple[int, ...]:
    nodes, cuts = sum(case.nodes for case in cases), sum(case.cuts for case in cases)
    return len(cases), nodes, cuts, sum(sum(case.parents) for case in cases)


def _pairs(case: Case) -> list[tuple[int, ...]]:
    """Each even node with one odd child: the perfect matching, if the tree has one."""
    even = winner_and_parities(parent_buffer(case.parents), 0)[1]
    children = enumerate(case.parents, 2)
    partners = {parent: node for node, parent in children if even[parent] and not even[node]}
    return sorted(partners.items())


def _with_tree(case: Case, parents: tuple[int, ...]) -> list[Case]:
    """A smaller tree: with K as far from the threshold as before, and with the same K."""
    smaller = Case(parents, case.cuts)
    saved = cuts_needed(case.nodes) - cuts_needed(smaller.nodes)
    return [smaller._replace(cuts=max(0, case.cuts - saved)), smaller]


def _shorter(case: Case, count: int) -> list[Case]:
    return _with_tree(case, tuple(case.parents[:-count]))


def _plainer(case: Case) -> Iterator[Case]:
    """A path or a star of this size or a little smaller, for bugs of depth or degree."""
    for nodes in range(max(1, case.nodes - 2), case.nodes + 1):
        yield from _with_tree(case, tuple(range(1, nodes)))
        yield from _with_tree(case, (1,) * (nodes - 1))


def _fewer_cuts(case: Case) -> Iterator[Case]:
    needed = cuts_needed(case.nodes)
    halving = (case.cuts - (case.cuts >> shift) for shift in range(case.cuts.bit_length()))
    return (case._replace(cuts=cuts) for cuts in sorted({max(0, needed - 1), needed, *halving}))


def _tiny_cases(most_nodes: int, cuts: int) -> Iterator[Case]:
    for nodes in range(1, most_nodes + 1):
        for k in sorted({*range(cuts_needed(nodes) + 2), cuts}):
            yield from (Case(parents, k) for parents in every_tree(nodes))


def _flatter(case: Case) -> Iterator[Case]:
    """One node moved up to its grandparent."""
    for at, parent in enumerate(case.parents):
        if parent > 1:
            moved = (*case.parents[:at], case.parents[parent - 2], *case.parents[at + 1 :])
            yield case._replace(parents=moved)
