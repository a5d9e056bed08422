// The words around the tree: status, legend, hint, review and moves.

import { $, element, say } from "./common.js";

export function showPanel(state, puzzles) {
  showStatus(state);
  showLegend(state.legend);
  showMoves(state);
  say("hint", state.hint);
  $("side").value = state.side;
  $("undo").disabled = $("restart").disabled = state.undo === null;
  $("redo").disabled = state.redo === null;

  const index = puzzleIndex(state, puzzles);
  const puzzle = puzzles[index];
  $("puzzle").hidden = !puzzle;
  say("puzzle-title", puzzle && `Puzzle ${index + 1} of ${puzzles.length}: ${puzzle.title}`);
  say("puzzle-advice", puzzle?.side === state.side ? puzzle.advice : null);

  $("review").hidden = !state.review;
  say("review-text", state.review?.text);
  $("retry").hidden = (state.review?.retry ?? null) === null;
  $("next").hidden = !$("retry").hidden || !puzzle || !puzzles[index + 1];
}

export function puzzleIndex(state, puzzles) {
  return puzzles.findIndex((puzzle) => puzzle.line === state.start);
}

function showStatus({ outcome, turn, side, cuts, moves, at }) {
  const player = outcome ?? turn;
  const who = player.toLowerCase() === side ? `${player} (you)` : player;
  $("status").textContent = outcome ? `${who} wins` : `${who} to move`;
  $("status").dataset.player = player;
  $("cuts").textContent = `Bob's cuts: ${cuts}`;
  $("latest").textContent = moves[at - 1] ?? `Click a node to paint it ${turn === "Bob" ? "black" : "white"}.`;
}

function showLegend(legend) {
  const entries = legend.map(([name, svg]) => {
    const entry = element("li", name);
    entry.insertAdjacentHTML("afterbegin", svg);
    entry.firstChild.ariaHidden = true;
    return entry;
  });
  $("legend").replaceChildren(...entries);
}

function showMoves({ moves, at, review }) {
  const list = $("moves");
  while (list.children.length > moves.length) list.lastChild.remove();
  moves.forEach((sentence, index) => {
    const item = list.children[index] ?? list.appendChild(element("li", element("button")));
    if (item.textContent !== sentence) item.firstChild.textContent = sentence;
    item.firstChild.value = index + 1;
    item.ariaCurrent = index + 1 === at ? "step" : null;
    item.classList.toggle("mistake", index === review?.retry);
  });
  list.classList.toggle("at-start", at === 0);
  list.scrollTop = (list.children[at - 1]?.offsetTop ?? 0) - list.clientHeight / 2;
}
