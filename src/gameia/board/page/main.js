// Ties the controls to the session, and the session to the tree and the panel.

import { $, field, guardDoubleClicks, onChoice, say, sentence } from "./dom.js";
import { showPanel } from "./panel.js";
import { Session } from "./session.js";
import { Tree } from "./tree.js";

const chooser = /** @type {HTMLDialogElement} */ ($("chooser"));
const session = new Session(frame, show);
const tree = new Tree($("tree"), (step) => session.act(step));

/** A notice takes room from the tree, but must not give it another layout. */
function frame() {
  return { width: $("frame").clientWidth, height: $("frame").clientHeight + $("notices").clientHeight };
}

/** @param {Error} [error] */
function show(error) {
  $("board").ariaBusy = String(session.busy);
  if (session.busy) return;
  const focused = document.activeElement;
  say("message", chooser.open ? null : error?.message);
  say("chooser-message", chooser.open ? error?.message : null);
  if (!session.view) return;
  showPanel(session, session.view);
  tree.show(session.view);
  if (focused !== document.body && !focused?.getClientRects().length) tree.focus(); // it has gone
}

/** @param {string} source @param {object} body */
async function begin(source, body) {
  if (await session.begin(source, body)) return $("chooser-message").scrollIntoView({ block: "nearest" });
  chooser.close();
  $("panel").scrollTop = 0;
}

for (const name of /** @type {const} */ (["undo", "redo", "restart"])) {
  $(name).onclick = () => session.view?.[name] !== null && session.act({ at: session.view?.[name] });
}
$("retry").onclick = () => session.act({ at: session.view?.review?.retry });
$("reply").onclick = () => session.act({ reply: true });
$("next").onclick = () => begin("puzzle", { number: session.view?.review?.next });
$("side").onchange = () => session.set({ side: field("side").value });
$("hints").onchange = () => session.set({ hints: +field("hints").value });
onChoice("moves", (at) => session.act({ at }));

$("zoom-in").onclick = () => tree.viewport.zoom(1.5);
$("zoom-out").onclick = () => tree.viewport.zoom(1 / 1.5);
$("zoom-fit").onclick = () => tree.viewport.fit();
onChoice("places", (node) => tree.goTo(node));
$("find").onsubmit = (event) => {
  event.preventDefault();
  const label = field("wanted").value.normalize("NFKC").trim();
  const node = (session.view?.sketch.labels.indexOf(label) ?? -1) + 1;
  say("message", node ? null : sentence("noNode", { node: label }));
  if (node) tree.goTo(node);
};
$("projector").onclick = () => {
  $("projector").ariaPressed = String(document.body.classList.toggle("projector"));
  refit();
};

$("language").onclick = () => {
  document.cookie = `gameia-lang=${$("language").lang}; max-age=31536000; samesite=lax`;
  location.reload();
};

$("choose").onclick = () => {
  say("chooser-message", null);
  field("new-side").value = session.newSide;
  chooser.showModal();
};
$("new-side").onchange = () => session.chooseSide(field("new-side").value);
onChoice("puzzles", (number) => begin("puzzle", { number }));
for (const form of chooser.querySelectorAll("form")) {
  form.onsubmit = (event) => {
    event.preventDefault();
    const seed = Math.floor(Math.random() * 1e9);
    begin(form.dataset.request ?? "", { ...Object.fromEntries(new FormData(form)), seed });
  };
}
$("share")?.addEventListener("click", () => /** @type {HTMLDialogElement} */ ($("sharing")).showModal());
for (const dialog of document.querySelectorAll("dialog")) {
  dialog.querySelector(".close")?.addEventListener("click", () => dialog.close());
}

let refitting = 0;
/** Ask for the layout that suits the frame, once nothing else is under way. */
function refit() {
  clearTimeout(refitting);
  if (session.busy) refitting = setTimeout(refit, 100);
  else session.set({});
}
addEventListener("resize", () => {
  clearTimeout(refitting);
  // A phone's keyboard resizes the window too.
  if (!(document.activeElement instanceof HTMLInputElement) && !chooser.open) refitting = setTimeout(refit, 200);
});

guardDoubleClicks();
/** @type {HTMLDetailsElement} */ ($("rules")).open = !location.hash;
addEventListener("popstate", () => session.follow());
session.start();
