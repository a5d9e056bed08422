"""The board in a real Chromium: from a click to the frame that shows the engine's reply."""

import statistics
from random import Random

from benchmarks.measure import header, median, row
from gameia import Game, Position, to_text
from gameia.cases.shapes import random
from gameia.cases.trees import paired
from gameia.engine.analysis import perfect_game
from tests.board.browser import chromium, served

MOVES = 7
CLICK = """async () => {
    const start = performance.now(), tree = document.getElementById("tree");
    const anywhere = {childList: true, subtree: true};
    const changed = new Promise((done) => new MutationObserver(done).observe(tree, anywhere));
    tree.querySelector(".node.unpainted").dispatchEvent(new MouseEvent("click", {bubbles: true}));
    await changed;
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    return (performance.now() - start) / 1000;
}"""


def start_server():
    with served():
        pass


def main():
    header("Tree", "Early move", "Late move", "Last move, with the review")
    with served() as address, chromium() as browser:
        for nodes in 20, 500, 2000:
            start = Position.from_parents(list(paired(random, nodes, Random(1))), nodes)
            steps, times = perfect_game(start).steps, []
            for played in 0, nodes - 2 * MOVES:
                page = browser.new_page()
                page.goto(f"{address}?as=alice#{to_text(Game(start, steps[:played]))}")
                page.wait_for_selector(".node")
                page.check("#hints")
                times.append(
                    [page.wait_for_timeout(900) or page.evaluate(CLICK) for _ in range(MOVES)]
                )
                page.close()
            row(f"{nodes:,} nodes", *map(statistics.median, times), times[-1][-1])
    print()
    row("`play`, to its address", median(start_server))
