"""Input files, made once by gameia's own generator and kept under build/."""

from random import Random

from benchmarks.measure import GAMEIA, SCRATCH, process
from gameia.cases.generator import Recipe
from gameia.format.writer import write_case


def generated(*options):
    path = SCRATCH / ("_".join(str(option).lstrip("-") for option in options) + ".in")
    if not path.exists():
        process(GAMEIA, "generate", *options, out=path.with_suffix(".part"))()
        path.with_suffix(".part").rename(path)
    return path


def one_tree(shape, nodes, matching="perfect"):
    """With enough cuts. A path is left plain: it has a perfect matching as it is."""
    pairing = [] if shape == "path" else ["--matching", matching]
    return generated("--shape", shape, *pairing, "--nodes", nodes, "--cuts", nodes, "--cases", 1)


def many_cases(least, most, cases, repeats, newline=b"\n"):
    """Even sizes, all shapes and enough cuts; half are matched and half are near misses.

    A block of several megabytes is repeated, which is far more than a processor can learn.
    """
    path = SCRATCH / f"{least}_{most}_{cases}_{repeats}_{len(newline)}.in"
    if not path.exists():
        rng, parts = Random(1), []
        for seed in range(cases):
            nodes = 2 * rng.randint(least // 2, most // 2)
            matching = rng.choice(["perfect", "near-miss"]) if nodes > 2 else "perfect"
            parts += write_case(
                *next(Recipe(matching=matching, nodes=nodes, cuts=nodes).cases(seed))
            )
        text = b"%d\n" % (cases * repeats) + b"".join(parts) * repeats
        path.with_suffix(".part").write_bytes(text.replace(b"\n", newline))
        path.with_suffix(".part").rename(path)
    return path
