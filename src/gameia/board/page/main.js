// Ties the page together. The link holds the game: ?as=SIDE#TEXT, where TEXT is its text form.

import { setUpChooser } from "./chooser.js";
import { $, ask, element, say } from "./common.js";
import { puzzleIndex, showPanel } from "./panel.js";
import { Tree } from "./tree.js";

let state; // the server's last view
let queue = Promise.resolve();

/**
 * Ask for the current game with some changes, and show it. Requests take turns, and `changes` is a
 * function so that each sees the state that the one before left. Resolves to whether it worked.
 */
function update(changes, remember = "pushState") {
  queue = queue.then(async () => {
    try {
      const current = { line: state?.line, at: state?.at, side: state?.side };
      state = await ask("view", { ...current, hints: $("hints").checked, ...changes() });
    } catch (error) {
      say("message", error.message);
      return false;
    }
    say("message", null);
    showPanel(state, menu.puzzles);
    tree.show(state);
    const { line, at, side, game } = state;
    if (remember) history[remember]({ line, at, side }, "", `?as=${side}#${game}`);
    return true;
  });
  return queue;
}

const begin = ({ line, side }, remember) => update(() => ({ line, side, at: null }), remember);

/** Show what the link holds. If it is damaged, it stays as it is, and so does any game on show. */
async function followLink() {
  if (!location.hash) return begin(menu.first, "replaceState");
  const linked = { line: location.hash, side: new URLSearchParams(location.search).get("as"), at: null };
  const entry = history.state ?? linked; // our own entries also remember the moves to redo
  if ((await update(() => entry, "replaceState")) || state) return;
  const complaint = $("message").textContent;
  await begin(menu.first, null);
  say("message", complaint);
}

const menu = await ask("menu");
const tree = new Tree($("tree"), (step) => update(() => step));
setUpChooser(menu, begin);
$("rule-list").append(...menu.rules.map((rule) => element("li", rule)));
$("rules").open = !location.hash;

$("undo").onclick = () => update(() => ({ at: state.undo ?? state.at }));
$("redo").onclick = () => update(() => ({ at: state.redo ?? state.at }));
$("restart").onclick = () => update(() => ({ at: 0 }));
$("retry").onclick = () => update(() => ({ at: state.review?.retry ?? state.at }));
$("next").onclick = () => begin(menu.puzzles[puzzleIndex(state, menu.puzzles) + 1]);
$("moves").onclick = ({ target }) => target.matches("button") && update(() => ({ at: +target.value }));
$("hints").onchange = () => update(() => ({}), null);
$("side").onchange = ({ target: { value } }) => update(() => ({ line: state.game, side: value }));
$("zoom-in").onclick = () => tree.viewport.zoom(1.5);
$("zoom-out").onclick = () => tree.viewport.zoom(1 / 1.5);
$("zoom-fit").onclick = () => tree.viewport.fit();

addEventListener("popstate", followLink);
await followLink();
