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
      if (target.matches(":focus-visible")) this.#preview(target);
    });
    container.addEventListener("pointerover", ({ target }) => this.#preview(target));
    for (const leaving of ["pointerleave", "focusout"]) {
      container.addEventListener(leaving, () => this.#preview(container));
    }
  }

  show(state) {
    const before = state.start === this.#state?.start ? this.#state : null;
    const hadFocus = this.#container.contains(document.activeElement);
    const number = before ? this.#number() : 1;
    this.#state = state;
    this.#draw(before);
    this.#label();
    this.#makeCurrent(this.#node(number));
    if (hadFocus) this.#current.focus({ preventScroll: true });
    if (state.game === before?.game) return;

    this.#preview(this.#container);
    for (const node of this.#all("[data-was]")) delete node.dataset.was;
    for (const [node, colour] of Object.entries(state.before_reply)) this.#node(node).dataset.was = colour;
    this.viewport.reveal(this.#all("[data-was] .latest")[0]);
  }

  /** Replace only the shapes that changed: laying out all of them is slow. The server escapes labels. */
  #draw(before) {
    const { canvas, shapes } = this.#state;
    if (before) {
      [...this.#container.firstChild.children].forEach((shape, index) => {
        if (shapes[index] !== before.shapes[index]) shape.outerHTML = shapes[index];
      });
    } else {
      this.#container.innerHTML = canvas;
      this.#container.firstChild.innerHTML = shapes.join("");
      this.viewport.adopt();
    }
  }

  #label() {
    for (const item of this.#all(".node, .edge")) {
      const playable = item.matches(this.#state.may_cut ? ".unpainted, .edge:not(.cut)" : ".unpainted");
      if (item.ariaDisabled === `${!playable}`) continue;
      item.classList.toggle("playable", playable);
      item.setAttribute("role", "button");
      item.ariaDisabled = !playable;
      item.ariaLabel = item.firstChild.textContent;
    }
    const edges = new Map(this.#all(".edge.playable").map((edge) => [edge.dataset.edge, edge]));
    this.#items = this.#all(".node").flatMap((node) => [edges.get(node.dataset.node) ?? [], node].flat());
  }

  #all(selector) {
    return [...this.#container.querySelectorAll(selector)];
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
    if (item !== this.#current) this.#current?.removeAttribute("tabindex");
    this.#current = item;
    item.tabIndex = 0;
  }

  #focus(item) {
    this.#makeCurrent(item);
    item.focus({ preventScroll: true });
    this.viewport.reveal(item);
  }

  #preview(target) {
    for (const node of this.#all(".doomed")) node.classList.remove("doomed");
    const doomed = this.#state?.blackens[target.closest(".node")?.dataset.node] ?? [];
    for (const node of doomed) this.#node(node).classList.add("doomed");
  }
}
