"""How each thing looks. Every one differs from the rest in shape, and not only in colour.

Colours are presentation attributes, which every SVG viewer knows and a page's CSS can override.
"""

INK, PAPER, LINE = "#1f2430", "#fbf8f1", "#7c8494"
GOOD, BAD, ACCENT = "#18794e", "#c0362c", "#2563c9"
BRANCH_COLOURS = ("#a3480a", "#6e45b5", "#0b6f7e")
RADIUS = 15


def _badge(colour: str, content: str) -> str:
    return f'<g transform="translate(13 -13)"><circle r="7.5" fill="{colour}"/>{content}</g>'


def _stroke(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def branch_badge(branch: int) -> str:
    letter = f'<text y="3.5" font-size="10" fill="#fff">{chr(ord("A") + branch % 26)}</text>'
    return _badge(BRANCH_COLOURS[branch % len(BRANCH_COLOURS)], letter)


# Shapes around a node's centre, by their names in the legend.
NODE = {
    "unpainted": f'<circle class="disc" r="{RADIUS}" fill="#eadfc4" stroke="#8a7a52" '
    'stroke-width="1.5" stroke-dasharray="3.2 3.5"/>',
    "white": f'<circle class="disc" r="{RADIUS}" fill="#fff" stroke="{INK}" stroke-width="3"/>',
    "black": f'<circle class="disc" r="{RADIUS}" fill="{INK}" stroke="{INK}" stroke-width="1.5"/>',
    "last move": f'<circle class="latest" r="20" fill="none" stroke="{ACCENT}" stroke-width="3"/>',
    "three or more odd branches": f'<rect x="-20" y="-20" width="40" height="40" rx="4" '
    f'fill="none" stroke="{BAD}" stroke-width="3"/>',
    "in an odd branch": branch_badge(0),
    "winning move": _badge(GOOD, _stroke("M-3.5 0l2.5 3 4.5-6", "#fff", 2)),
    "losing move": _badge(BAD, _stroke("M-3.5 0h7", "#fff", 2)),
}

# Attributes of an edge's line, and a shape for its middle.
_CROSS = _stroke("M-5-5l10 10m0-10l-10 10", BAD, 2.5)
EDGE = {
    "edge": (f'stroke="{LINE}" stroke-width="2"', ""),
    "pair": (f'stroke="{ACCENT}" stroke-width="7"', ""),
    "edge to cut": (f'stroke="{LINE}" stroke-width="2"', _CROSS),
    "cut edge": (
        f'stroke="{LINE}" stroke-width="1.5" stroke-dasharray="1 5"',
        _stroke("M-7 3l7-9M0 6l7-9", BAD, 2.5),
    ),
}
