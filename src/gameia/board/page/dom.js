// Small helpers for the document.

/** @param {string} id */
export const $ = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const field = (id) => /** @type {HTMLInputElement} */ ($(id));

/** @param {string} tag @param {(Node | string)[]} children */
export function element(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/** Put text in an element, or hide it if there is none. @param {string} id @param {string | null} [text] */
export function say(id, text) {
  if ($(id).textContent !== (text ?? "")) $(id).textContent = text ?? "";
  $(id).hidden = !text;
}

/** One of the page's sentences, filled in. @param {string} name @param {Record<string, unknown>} values */
export function sentence(name, values = {}) {
  return ($("sentences").dataset[name] ?? "").replace(/\{(\w+)\}/g, (_, key) => String(values[key]));
}

/** Call `act` with the value of whichever button in a list is clicked. @param {string} id @param {(value: number) => void} act */
export function onChoice(id, act) {
  $(id).onclick = ({ target }) => target instanceof HTMLButtonElement && act(+target.value);
}

/** The second click of a double click must not land on something that has just moved under it. */
export function guardDoubleClicks() {
  /** @type {{event: MouseEvent, control: Element | null} | undefined} */
  let last;
  /** @param {MouseEvent} event */
  function guard(event) {
    if (!event.detail || !(event.target instanceof Element)) return;
    const control = event.target.closest("button, select, summary, dialog, #tree");
    const soon = last && event.timeStamp - last.event.timeStamp < 500;
    const near = last && Math.hypot(event.x - last.event.x, event.y - last.event.y) < 10;
    if (soon && near && (control !== last?.control || control === $("tree"))) {
      event.stopPropagation();
      event.preventDefault();
    } else {
      last = { event, control };
    }
  }
  addEventListener("click", guard, { capture: true });
}
