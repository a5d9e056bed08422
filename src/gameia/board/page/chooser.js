// The dialog that picks a new tree.

import { $, ask, element, say } from "./common.js";

/** `begin` is called with the chosen game's line, and the side that can win it. */
export function setUpChooser(menu, begin) {
  function choose(opening) {
    $("chooser").close();
    begin(opening);
  }

  $("choose").onclick = () => {
    say("chooser-message", null);
    $("chooser").showModal();
  };
  $("close").onclick = () => $("chooser").close();

  menu.puzzles.forEach((puzzle, index) => {
    const side = puzzle.side === "bob" ? "Bob" : "Alice";
    const button = element("button", `${index + 1}. ${puzzle.title}, as ${side}`);
    button.onclick = () => choose(puzzle);
    $("puzzles").append(button);
  });

  const random = $("from-random").elements;
  random.shape.append(...menu.shapes.map((shape) => element("option", shape)));
  random.nodes.max = menu.most_nodes;
  $("from-file").hidden = !menu.file_cases;
  $("from-file").elements.case.max = menu.file_cases;

  for (const source of ["file", "random", "paste"]) {
    $(`from-${source}`).onsubmit = async (event) => {
      event.preventDefault();
      const body = { seed: Math.floor(Math.random() * 1e9) };
      for (const { name, type, value } of event.target.elements) {
        if (value || type === "textarea") body[name] = type === "number" ? +value : value;
      }
      try {
        choose(await ask(source, body));
      } catch (error) {
        say("chooser-message", error.message);
        $("chooser-message").scrollIntoView({ block: "nearest" });
      }
    };
  }
}
