"""`gameia verify`."""

from argparse import ArgumentParser, Namespace
from contextlib import closing

from gameia.cli.options import whole_number
from gameia.cli.progress import Progress
from gameia.kernel.theorem import COMPILED
from gameia.words.language import _

EXAMPLES = "  gameia verify --up-to 12"

LARGEST = 22 if COMPILED else 18  # minutes of work; two nodes more take seven times as long


def configure(parser: ArgumentParser) -> None:
    parser.description = _(
        "Check the theorem by machine, on every unlabelled tree of 1 to N nodes.\n\n"
        "A search that knows only the rules finds the winner for every K that can\n"
        "matter. The table counts the trees, those that Bob wins with enough cuts, and\n"
        "the cases on which the theorem says otherwise."
    )
    parser.add_argument(
        "--up-to",
        metavar="N",
        required=True,
        type=whole_number(range(1, LARGEST + 1)),
        help=_("the largest size; past {most} the search would take too long", most=LARGEST),
    )


def run(options: Namespace) -> int:
    from gameia.proof.verify import count_trees, verify

    print(_("nodes      trees  Bob's wins  disagreements"))
    tallies = []
    with (
        Progress(_(" trees"), count_trees(options.up_to)) as progress,
        closing(verify(options.up_to, progress.advance)) as sizes,
    ):
        for tally in sizes:
            tallies.append(tally)
            wrong = len(tally.disagreements)
            progress.print(f"{tally.nodes:5} {tally.trees:10} {tally.bob_wins:11} {wrong:14}")
    broken = [case for tally in tallies for case in tally.disagreements]
    trees = sum(tally.trees for tally in tallies)
    if not broken:
        print(_("The theorem holds on all {trees} trees.", trees=trees))
        return 0
    print(_("First disagreement: parents {parents}, K = {cuts}", **broken[0]._asdict()))
    print(_("The theorem FAILS on some of {trees} trees.", trees=trees))
    return 1
