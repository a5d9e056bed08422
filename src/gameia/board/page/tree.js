// The tree on the page: clicks, keys and Bob's preview. What they mean is the server's to say.

import { Viewport } from "./viewport.js";

export class Tree {
  #container;
  #state;
  #items = []; // what the arrow keys go through: each node, after its edge if that can be cut
  #current; // the item that Tab stops at

  /** `play` is called with {paint: node} or {cut: child}. */
  constructor(container, play) {
    this.#container = container;
    this.viewport = new Viewport(container);
    const activate = ({ target }) => {
      const { node, edge } = target.closest(".playable")?.dataset ?? {};
      if (node || edge) play(node ? { paint: +node } : { cut: +edge });
    };
    container.addEventListener("click", activate);
    container.addEventListener("keydown", (event) => {
      const next = this.#neighbour(event.key);
      if (next) this.#focus(next);
      else if (event.key === "Enter" || event.key === " ") activate(event);
      else return;
      event.preventDefault();
    });
    container.addEventListener("focusin", ({ target }) => {
      if (this.#items.includes(target)) this.#makeCurrent(target);
      if (target.matches(":focus-visible")) this.#preview(target);
    });
    container.addEventListener("pointerover", ({ target }) => this.#preview(target));
    for (const leaving of ["pointerleave", "focusout"]) {
      container.addEventListener(leaving, () => this.#preview(container));
    }
  }

  show(state) {
    const hadFocus = this.#container.contains(document.activeElement);
    const sameTree = state.start === this.#state?.start;
    const number = sameTree ? this.#number() : 1;
    const replied = state.game === this.#state?.game ? {} : state.before_reply;
    this.#state = state;
    this.#container.innerHTML = state.svg; // the server escapes every label
    this.viewport.adopt();
    if (!sameTree) this.viewport.fit();

    const all = (selector) => [...this.#container.querySelectorAll(selector)];
    const cuttable = state.may_cut ? all(".edge:not(.cut)") : [];
    const edges = new Map(cuttable.map((edge) => [edge.dataset.edge, edge]));
    this.#items = all(".node").flatMap((node) => [edges.get(node.dataset.node) ?? [], node].flat());
    for (const item of this.#items) {
      const playable = item.matches(".edge, .unpainted");
      item.classList.toggle("playable", playable);
      item.setAttribute("role", "button");
      item.setAttribute("aria-disabled", !playable);
      item.setAttribute("aria-label", item.firstChild.textContent);
      item.tabIndex = -1;
    }
    for (const [node, colour] of Object.entries(replied)) this.#node(node).dataset.was = colour;
    this.#makeCurrent(this.#node(number));
    if (hadFocus) this.#current.focus({ preventScroll: true });
    this.viewport.reveal(this.#container.querySelector("[data-was] .latest"));
  }

  #node(number) {
    return this.#container.querySelector(`[data-node="${number}"]`);
  }

  #number() {
    return +(this.#current.dataset.node ?? this.#current.dataset.edge);
  }

  #neighbour(key) {
    const at = this.#items.indexOf(this.#current);
    const { parents } = this.#state;
    return {
      ArrowRight: this.#items[(at + 1) % this.#items.length],
      ArrowLeft: this.#items.at(at - 1),
      ArrowUp: this.#node(parents[this.#number()]) ?? this.#current,
      ArrowDown: this.#node(parents.indexOf(this.#number())) ?? this.#current,
    }[key];
  }

  #makeCurrent(item) {
    if (this.#current) this.#current.tabIndex = -1;
    this.#current = item;
    item.tabIndex = 0;
  }

  #focus(item) {
    item.focus({ preventScroll: true });
    this.viewport.reveal(item);
  }

  #preview(target) {
    for (const node of this.#container.querySelectorAll(".doomed")) node.classList.remove("doomed");
    const doomed = this.#state?.blackens[target.closest(".node")?.dataset.node] ?? [];
    for (const node of doomed) this.#node(node).classList.add("doomed");
  }
}
