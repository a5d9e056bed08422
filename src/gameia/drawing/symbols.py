"""How each thing looks. Every one differs from the rest in shape, and not only in colour.

Colours are presentation attributes, which every SVG viewer knows and a page's CSS can override.
"""

from typing import NamedTuple

from gameia.game.message import Message

INK, PAPER, LINE = "#1f2430", "#fbf8f1", "#7c8494"
GOOD, BAD, ACCENT = "#18794e", "#c0362c", "#2563c9"
BRANCH_COLOURS = ("#a3480a", "#6e45b5", "#0b6f7e")
RADIUS = 15


class Symbol(NamedTuple):
    name: Message  # in the legend and the tooltips
    shape: str = ""  # around a node's centre, or an edge's middle
    line: str = ""  # the attributes of an edge's line


def _badge(colour: str, content: str) -> str:
    return f'<g transform="translate(13 -13)"><circle r="7.5" fill="{colour}"/>{content}</g>'


def _sign(path: str) -> str:
    return f'<path d="{path}" stroke="#fff" stroke-width="2"/>'


def _cut_mark(path: str) -> str:
    return f'<path class="cut-mark" d="{path}" stroke="{BAD}" stroke-width="2.5"/>'


def branch_badge(branch: int) -> str:
    letter = f'<text y="3.5" font-size="10" fill="#fff">{chr(ord("A") + branch % 26)}</text>'
    return _badge(BRANCH_COLOURS[branch % len(BRANCH_COLOURS)], letter)


def line_badge(place: int) -> str:
    """A step of the forced line: a white square for Alice's, and a black one for Bob's."""
    fill, ink = ("#fff", INK) if place % 2 else (INK, "#fff")
    width = 9 + 6 * len(str(place))
    return (
        f'<g transform="translate(-13 -14)"><rect x="{-width / 2}" y="-7.5" width="{width}" '
        f'height="15" rx="2" fill="{fill}" stroke="{ACCENT}" stroke-width="1.5"/>'
        f'<text y="4" font-size="11" font-weight="bold" fill="{ink}">{place}</text></g>'
    )


DISCS = (  # by colour
    Symbol(
        Message("unpainted"),
        f'<circle class="disc unpainted" r="{RADIUS}" fill="#eadfc4" stroke="#8a7a52" '
        'stroke-width="1.5" stroke-dasharray="3.2 3.5"/>',
    ),
    Symbol(
        Message("white"),
        f'<circle class="disc white" r="{RADIUS}" fill="#fff" stroke="{INK}" stroke-width="3"/>',
    ),
    Symbol(
        Message("black"),
        f'<circle class="disc black" r="{RADIUS}" fill="{INK}" stroke="{INK}" stroke-width="1.5"/>',
    ),
)
LATEST = Symbol(
    Message("last move"),
    f'<circle class="latest" r="20" fill="none" stroke="{ACCENT}" stroke-width="3"/>',
)
WITNESS = Symbol(
    Message("three or more odd branches"),
    f'<rect x="-20" y="-20" width="40" height="40" rx="4" stroke="{BAD}" stroke-width="3"/>',
)
IN_BRANCH = Symbol(Message("in an odd branch"), branch_badge(0))
HER_STEP = Symbol(Message("Alice's move in the forced line"), line_badge(1))
HIS_STEP = Symbol(Message("Bob's forced answer"), line_badge(2))
WINS = Symbol(Message("winning move"), _badge(GOOD, _sign("M-3.5 0l2.5 3 4.5-6")))
LOSES = Symbol(Message("losing move"), _badge(BAD, _sign("M-3.5 0h7")))

EDGE = Symbol(Message("edge"), line=f'stroke="{LINE}" stroke-width="2"')
PAIR = Symbol(Message("pair"), line=f'stroke="{ACCENT}" stroke-width="7"')
TO_CUT = Symbol(Message("edge to cut"), _cut_mark("M-5-5l10 10m0-10l-10 10"), EDGE.line)
CUT = Symbol(
    Message("cut edge"),
    _cut_mark("M-7 3l7-9M0 6l7-9"),
    f'stroke="{LINE}" stroke-width="1.5" stroke-dasharray="1 5"',
)

LEGEND = (*DISCS, LATEST, WITNESS, IN_BRANCH, HER_STEP, HIS_STEP, WINS, LOSES, PAIR, TO_CUT, CUT)
