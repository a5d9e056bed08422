"""How each thing looks. Every one differs from the rest in shape, and not only in colour.

Colours are presentation attributes, which every SVG viewer knows and a page's CSS can override.
"""

from functools import cache
from typing import NamedTuple

from gameia.messages import Message

INK, PAPER, LINE = "#1f2430", "#fbf8f1", "#7c8494"
GOOD, BAD, CAUTION, ACCENT = "#18794e", "#c0362c", "#9a5b00", "#2563c9"
BRANCH_COLOURS = ("#a3480a", "#6e45b5", "#0b6f7e")
RADIUS = 15
LABEL_SIZE = 16


class Symbol(NamedTuple):
    key: str  # different for each look
    name: Message  # in the legend and the tooltips
    shape: str = ""  # around a node's centre, or an edge's middle
    line: str = ""  # the attributes of an edge's line


def at(point: tuple[float, float], content: str, scale: float = 1) -> str:
    scaling = f" scale({scale:.4g})" if scale != 1 else ""
    return f'<g transform="translate({point[0]:.0f} {point[1]:.0f}){scaling}">{content}</g>'


def _sign(colour: str, path: str) -> str:
    return f'<circle r="7.5" fill="{colour}"/><path d="{path}" stroke="#fff" stroke-width="2"/>'


def _tag(text: str, box: str, ink: str) -> str:
    width = 8 + 7 * len(text)
    return (
        f'<rect x="{-width / 2}" y="-7.5" width="{width}" height="15" {box}/>'
        f'<text y="4" font-size="11" font-weight="bold" fill="{ink}">{text}</text>'
    )


def _cut_mark(path: str) -> str:
    return f'<path class="cut-mark" d="{path}" stroke="{BAD}" stroke-width="2.5"/>'


def branch_name(branch: int) -> str:
    """
    >>> [branch_name(branch) for branch in (0, 25, 26, 27, 702)]
    ['A', 'Z', 'AA', 'AB', 'AAA']
    """
    rest, letter = divmod(branch, 26)
    return (branch_name(rest - 1) if rest else "") + chr(ord("A") + letter)


@cache
def in_branch(branch: int) -> Symbol:
    box = f'rx="7.5" fill="{BRANCH_COLOURS[branch % len(BRANCH_COLOURS)]}"'
    shape = at((14, 13), _tag(branch_name(branch), box, "#fff"))
    return Symbol(f"b{branch}", Message("in an odd branch"), shape)


@cache
def in_line(place: int) -> Symbol:
    """A step of the forced line, from 1: a white arrow for Alice's, and a black one for Bob's."""
    if place % 2:
        name, fill, ink = Message("Alice's forcing move"), "#fff", INK
    else:
        name, fill, ink = Message("Bob's forced answer"), INK, "#fff"
    half = min(8, 3 + 2.5 * len(text := str(place)))  # it must not reach the next node's marks
    arrow = (
        f'<path d="M{-half}-7H{half - 1}l6 7-6 7H{-half}z" fill="{fill}" stroke="{ACCENT}"/>'
        f'<text x="1" y="3.5" font-size="{min(10, 27 // len(text))}" font-style="italic" '
        f'font-weight="bold" fill="{ink}">{text}</text>'
    )
    return Symbol(f"l{place}", name, at((-14, -14), arrow))


_TICK, _MINUS = _sign(GOOD, "M-3.5 0l2.5 3 4.5-6"), _sign(BAD, "M-3.5 0h7")
_WARNING = '<path d="M0-3v4m0 3.5v0" stroke="#fff" stroke-width="2"/>'
_DIAMOND = (
    f'<path d="M0-9l9 9-9 9-9-9z" fill="{CAUTION}"/>'
    '<path d="M-4 2l4-6M0 4l4-6" stroke="#fff" stroke-width="1.8"/>'
)

DISCS = (  # by colour
    Symbol(
        "U",
        Message("unpainted"),
        f'<circle class="disc unpainted" r="{RADIUS}" fill="#eadfc4" stroke="#8a7a52" '
        'stroke-width="1.5" stroke-dasharray="3.2 3.5"/>',
    ),
    Symbol(
        "W",
        Message("white"),
        f'<circle class="disc white" r="{RADIUS}" fill="#fff" stroke="{INK}" stroke-width="3"/>',
    ),
    Symbol(
        "B",
        Message("black"),
        f'<circle class="disc black" r="{RADIUS}" fill="{INK}" stroke="{INK}" stroke-width="1.5"/>',
    ),
)
LATEST = Symbol(
    "o",
    Message("last move"),
    f'<circle class="latest" r="17.5" fill="none" stroke="{ACCENT}" stroke-width="3"/>',
)
WITNESS = Symbol(
    "w",
    Message("three or more odd branches"),
    f'<circle class="witness" r="{RADIUS}" stroke="{BAD}" stroke-width="4"/>'
    + at((14, 13), f'<path d="M0-9l9 16h-18z" fill="{BAD}"/>{_WARNING}'),
)
DOOMED = Symbol("d", Message("would turn black"), f'<circle class="doomed" r="{RADIUS}"/>')
WINS = Symbol("+", Message("winning move"), at((14, -13), _TICK))
WINS_AFTER_CUTS = Symbol("/", Message("wins only after cuts"), at((14, -13), _DIAMOND))
LOSES = Symbol("-", Message("losing move"), at((14, -13), _MINUS))

EDGE = Symbol("E", Message("edge"), line=f'stroke="{LINE}" stroke-width="2"')
PAIR = Symbol("P", Message("pair"), line=f'stroke="{ACCENT}" stroke-width="7"')
TO_CUT = Symbol("X", Message("edge to cut"), _cut_mark("M-5-5l10 10m0-10l-10 10"), EDGE.line)
CUT = Symbol(
    "C",
    Message("cut edge"),
    _cut_mark("M-7 3l7-9M0 6l7-9"),
    f'stroke="{LINE}" stroke-width="1.5" stroke-dasharray="1 5"',
)
FORCED = Symbol("f", Message("cut it first"), line='class="forced"')
CUT_WINS = Symbol("y", Message("winning cut"), f'<g transform="scale(.8)">{_TICK}</g>')
CUT_LOSES = Symbol("n", Message("losing cut"), f'<g transform="scale(.8)">{_MINUS}</g>')

ON_NODES = (
    WINS,
    WINS_AFTER_CUTS,
    LOSES,
    WITNESS,
    in_branch(0),
    in_line(1),
    in_line(2),
    LATEST,
    DOOMED,
)
ON_EDGES = (PAIR, TO_CUT, CUT, CUT_WINS, CUT_LOSES, FORCED)
