"""Check the theorem by machine, on every unlabelled tree of 1 to N nodes.

A search that knows only the rules finds the winner for every K that can
matter. The table counts the trees, those that Bob wins with enough cuts, and
the cases on which the theorem says otherwise.
"""

from argparse import ArgumentParser, Namespace

from gameia.cli.options import whole_number
from gameia.cli.progress import Progress
from gameia.kernel.match import COMPILED

EXAMPLES = "  gameia verify --up-to 12"

LARGEST = 22 if COMPILED else 18  # minutes of work; two nodes more take seven times as long


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--up-to",
        metavar="N",
        required=True,
        type=whole_number(range(1, LARGEST + 1)),
        help=f"the largest size; past {LARGEST} the search would take too long",
    )


def run(options: Namespace) -> int:
    from gameia.proof.verify import count_trees, verify

    print("nodes      trees  Bob's wins  disagreements")
    tallies = []
    with Progress(" trees", count_trees(options.up_to)) as progress:
        for tally in verify(options.up_to, progress.advance):
            tallies.append(tally)
            wrong = len(tally.disagreements)
            progress.print(f"{tally.nodes:5} {tally.trees:10} {tally.bob_wins:11} {wrong:14}")
    broken = [case for tally in tallies for case in tally.disagreements]
    trees = sum(tally.trees for tally in tallies)
    if broken:
        print(f"First disagreement: parents {broken[0].parents}, K = {broken[0].cuts}")
    print(f"The theorem {'FAILS on some of' if broken else 'holds on all'} {trees} trees.")
    return 1 if broken else 0
