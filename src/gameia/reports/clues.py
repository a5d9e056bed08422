"""For each clue: what it shows, and what to look for."""

from typing import NamedTuple

from gameia.cases.mistakes import Rule
from gameia.stress import clues
from gameia.stress.clues import Clue, Mended, Reading
from gameia.stress.shrinker import FEW
from gameia.words.language import _, plural, say


class Told(NamedTuple):
    finding: str
    advice: str = ""


def tell(clue: Clue) -> Told:
    match clue:
        case clues.Misread(reading, Mended.RIGHT):
            return _expecting(reading)
        case clues.Misread(reading, _):
            return Told(
                _("It loses its place in the input, and with that mended it is still not right."),
                _expecting(reading).advice,
            )
        case clues.OneCaseOnly():
            return Told(
                _("It is right when the input is a single case, with no T."),
                _("The input starts with T, and holds that many cases."),
            )
        case clues.StopsReading(case, unread):
            return Told(
                _(
                    "It reads {read} of the {all} parents of the first case, and takes the rest "
                    "for the next case.",
                    read=len(case.parents) - unread,
                    all=len(case.parents),
                ),
                _("Read all of a case before any continue, break or return."),
            )
        case clues.NothingRead(None):
            return Told(_("It reads nothing from standard input, where a judge puts the cases."))
        case clues.NothingRead(line):
            return Told(
                _("It reads nothing from standard input; line {line} has a freopen.", line=line),
                _("Put that inside #ifndef ONLINE_JUDGE."),
            )
        case clues.WritesFile(name):
            return Told(
                _("It prints nothing, and writes to the file {name!r}.", name=name),
                _("A judge reads only standard output."),
            )
        case clues.Unflushed():
            return Told(
                _("It prints nothing, unless there are enough answers to fill a buffer."),
                _("Flush or close the writer before the program ends."),
            )
        case clues.Unsteady(failed, runs):
            return Told(
                _(
                    "The same input gives different results: {failed} of {runs} runs failed.",
                    failed=failed,
                    runs=runs,
                ),
                _("Look for an unset variable or a random choice."),
            )
        case clues.Unset():
            return Told(
                _("It uses a variable before it is set: with all of them at 0, it is right here."),
                _("Give each local variable and array its first value."),
            )
        case clues.EarlierCase(cases) if cases > FEW:
            return Told(
                _("Each case passes alone, and it takes {cases} of them to fail.", cases=cases),
                _("Look for a counter, a list or a leak that grows with each, or a limit on T."),
            )
        case clues.EarlierCase(cases):
            return Told(
                _(
                    "Each of these {cases} cases passes alone, so something is left over from one "
                    "case to the next.",
                    cases=cases,
                ),
                _("Look for an array, a list or a counter that is not wholly cleared for each."),
            )
        case clues.AddsUp(cases):
            return Told(
                _("No case is too slow alone, but {cases} together are.", cases=cases),
                _("Look at the work that it does for each case, and at what piles up uncleared."),
            )
        case clues.Constant(answer, cases):
            return Told(
                _("It says {answer} on all {cases:,} cases tried.", answer=answer, cases=cases),
                _("Look for a condition that always comes out the same way, or an unread value."),
            )
        case clues.Opposite():
            return Told(
                _("Its answer is the opposite of the right one on every case tried."),
                _("Look for swapped names, or a condition that is turned round."),
            )
        case clues.IgnoresTree():
            return Told(
                _("Its answers depend on N and K alone, and never on the tree."),
                _("Check that what it finds in the tree reaches the answer."),
            )
        case clues.IgnoresCuts():
            return Told(_("Its answers never depend on K."), _("Think about what Bob's cuts do."))
        case clues.KnownRule(rule, cases):
            return Told(_known(rule, cases), _on_the_rule(rule))
        case clues.OneSided(answer):
            return Told(_("Whenever it was wrong, it said {answer}.", answer=answer))
        case clues.OneSize(nodes):
            return Told(_("Whenever it was wrong, N was {nodes}.", nodes=nodes))
        case clues.WrongCuts(failing, passing):
            return Told(
                _(
                    "On this tree it is wrong with K = {failing}, and right with K = {passing}.",
                    failing=failing,
                    passing=passing,
                ),
                _("Look at the test on K."),
            )
        case clues.WrongTree(numberings):
            return Told(
                plural(
                    "It is wrong on this tree, and more cuts do not mend that.",
                    "It is wrong on this tree under all {count} numberings, and more cuts do "
                    "not mend that.",
                    count=numberings,
                ),
                _(
                    "Follow your method on it by hand: the same answer means a wrong idea, and "
                    "another a slip in the code."
                ),
            )
        case clues.Numbering(passing):
            return Told(
                _(
                    "It is right on the same tree under another numbering, with the parents "
                    "{parents}.",
                    parents=" ".join(map(str, passing.parents)),
                ),
                _("Look for a step that relies on the order of the nodes, or on the root."),
            )
        case clues.Size(failing, passing):
            return Told(
                _(
                    "It takes a large tree: it fails with {failing} nodes, and trees of {passing} "
                    "pass, however deep or wide.",
                    failing=failing,
                    passing=passing,
                ),
                _("Look for an array or a type that is too small for N."),
            )
        case clues.Depth(failing):
            return Told(
                _(
                    "It takes a deep tree: it fails at depth {failing}, and shallow trees pass, "
                    "be they of this size or the largest.",
                    failing=failing,
                ),
                _("Look at the recursion, and at whatever grows with the depth."),
            )
        case clues.Degree(failing):
            return Told(
                _(
                    "It takes a node with many neighbours: it fails with {failing}, and trees "
                    "with few pass, be they of this size or the largest.",
                    failing=failing,
                ),
                _("Look at whatever holds or counts a node's children."),
            )


def _known(rule: Rule, cases: int) -> str:
    tree, cuts = (say(test.belief) for test in rule)
    if tree and cuts:
        return _(
            "On all {cases:,} cases tried, it says Bob just when both of these hold: "
            '"{tree}" "{cuts}"',
            cases=cases,
            tree=tree,
            cuts=cuts,
        )
    if tree:
        return _(
            'On all {cases:,} cases tried, its test on the tree acts like this wrong one: "{tree}"',
            cases=cases,
            tree=tree,
        )
    return _(
        "On all {cases:,} cases tried, it judges the tree rightly, but its test on K acts like "
        'this wrong one: "{cuts}"',
        cases=cases,
        cuts=cuts,
    )


def _on_the_rule(rule: Rule) -> str:
    if all(mistake.is_overflow for mistake in rule.mistakes):
        return _("Look for a char where an int is needed.")
    return _("If you meant that test, no slip in the code is to blame: think it over.")


def _expecting(reading: Reading) -> Told:
    """The layout that a solution expects, and how the input differs."""
    order = _("Each case starts with N and then K, and its parents come after both.")
    finding, advice = {
        Reading.SKIPS_T: (
            _("It is right when T is left out."),
            _("The input starts with T: read that first."),
        ),
        Reading.EXTRA_PARENT: (
            _("It is right when each case has one more number."),
            _("The input has N-1 parents: read that many, and store the first as node 2's."),
        ),
        Reading.READS_EDGES: (
            _("It is right when each edge comes as two numbers."),
            _("The input has one number for each of the nodes 2 to N: its parent."),
        ),
        Reading.EMPTY_LINE: (
            _("It is right when the case N = 1 has no empty line."),
            _("For N = 1 the line of parents is there, but empty: read it, and expect no number."),
        ),
        Reading.UNREAD_INPUT: (
            _("It is right when the cases that it answers early have no parents."),
            _("Read all of a case before any continue, break or return."),
        ),
        Reading.SKIPS_K: (_("It is right when K is left out."), order),
        Reading.K_FIRST: (_("It is right when K comes before N."), order),
        Reading.K_LAST: (_("It is right when K comes after the parents."), order),
        Reading.SKIPS_PARENTS: (
            _("It is right when the parents are left out."),
            _("Each case has N-1 parents after N and K: read them."),
        ),
        Reading.PARENT_LINES: (
            _("It is right when each parent has a line of its own."),
            _("The parents of a case are all on one line."),
        ),
    }[reading]
    return Told(finding, advice)
