// The tree on the page: clicks, keys and previews. What a step does is the server's to say.

import { nearestEdge } from "./aim.js";
import { sentence } from "./dom.js";
import { Viewport } from "./viewport.js";

export class Tree {
  #container;
  #play;
  #view = /** @type {BoardView} */ ({});
  /** @type {SVGElement[]} */
  #shapes = []; // the edges and then the nodes, in the server's order
  /** @type {Map<number, number>} */
  #edgePlaces = new Map(); // by child
  #current = 0; // the place of the shape that Tab stops at
  #touched = 0; // the node whose cuts a first tap has shown

  /** @param {HTMLElement} container @param {(step: Change) => void} play */
  constructor(container, play) {
    this.#container = container;
    this.#play = play;
    this.viewport = new Viewport(container);
    let isTouch = false;
    container.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
    container.addEventListener("click", (event) => this.#activate(this.#aimedAt(event), isTouch && event.detail > 0));
    container.addEventListener("keydown", (event) => this.#press(event));
    container.addEventListener("pointermove", (event) => event.pointerType !== "touch" && this.#preview(this.#aimedAt(event)));
    container.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && this.#preview());
    container.addEventListener("focusout", () => this.#preview());
    container.addEventListener("focusin", ({ target }) => {
      if (!(target instanceof SVGElement) || !target.matches(":focus-visible")) return;
      this.viewport.reveal(target);
      this.#preview(target);
    });
  }

  /** @param {BoardView} view */
  show(view) {
    if (view === this.#view) return;
    const hadFocus = this.#container.contains(document.activeElement);
    const before = this.#view;
    this.#view = view;
    this.#touched = 0;
    this.#preview();
    this.#unmark("found");
    for (const node of this.#container.querySelectorAll("[data-was]")) node.removeAttribute("data-was");
    this.#draw(String(before.sketch?.parents) === String(view.sketch.parents));
    this.#container.classList.toggle("may-paint", view.may_paint);
    this.#container.classList.toggle("may-cut", view.may_cut);

    const shape = this.#shapes[this.#current];
    this.#makeCurrent(shape.dataset.node || this.#isPlayable(shape) ? shape : this.#node(numberOf(shape)));
    if (hadFocus) this.focus();
    for (const [node, colour] of Object.entries(view.before_reply)) this.#node(+node).dataset.was = colour;
    this.viewport.reveal(this.#container.querySelector("[data-was] .latest"));
  }

  focus() {
    this.#shapes[this.#current]?.focus({ preventScroll: true });
  }

  /** Show a node close up, and put the focus on it. @param {number} number */
  goTo(number) {
    const node = this.#node(number);
    const { e: x, f: y } = node.transform.baseVal.getItem(0).matrix;
    this.viewport.jumpTo({ x, y });
    this.#unmark("found");
    node.classList.add("found");
    this.#makeCurrent(node);
    this.focus();
  }

  /** Only the shapes that changed are replaced. The server escapes labels. @param {boolean} isSameTree */
  #draw(isSameTree) {
    const { whole, changes, labels } = this.#view.sketch;
    if (whole) {
      this.#container.innerHTML = whole;
      this.viewport.adopt(/** @type {SVGSVGElement} */ (this.#container.firstChild));
      this.#shapes = [...this.#container.querySelectorAll("g")].filter((shape) => shape.matches(".edge, .node"));
      this.#shapes.forEach(name);
      this.#edgePlaces = new Map(this.#shapes.slice(0, -labels.length).map((edge, place) => [numberOf(edge), place]));
      if (!isSameTree) this.#current = this.#edgePlaces.size;
      return;
    }
    const parser = document.createElementNS("http://www.w3.org/2000/svg", "g");
    parser.innerHTML = Object.values(changes).join("");
    for (const place of Object.keys(changes).map(Number)) {
      const shape = /** @type {SVGElement} */ (parser.firstChild);
      name(shape);
      this.#shapes[place].replaceWith(shape);
      this.#shapes[place] = shape;
    }
  }

  /** @param {number} number */
  #node(number) {
    return /** @type {SVGGElement} */ (this.#shapes[this.#edgePlaces.size + number - 1]);
  }

  /** @param {number} child */
  #edge(child) {
    return this.#shapes[this.#edgePlaces.get(child) ?? -1];
  }

  /** The nodes that an uncut edge joins to this one. @param {number} node */
  #neighbours(node) {
    const { parents } = this.#view.sketch;
    const children = [...parents.keys()].filter((child) => parents[child] === node);
    const edges = [node, ...children].filter((child) => this.#edge(child)?.matches(":not(.cut)"));
    return edges.map((child) => (child === node ? parents[node] : child));
  }

  /** @param {SVGElement} shape */
  #isPlayable(shape) {
    return shape.matches(".may-paint .node.unpainted, .may-cut .edge:not(.cut)");
  }

  /** @param {MouseEvent} event */
  #aimedAt(event) {
    const shape = /** @type {Element} */ (event.target).closest("g.node, g.edge");
    if (!(shape instanceof SVGElement)) return;
    return shape.dataset.edge && event.isTrusted && (event.x || event.y) ? (nearestEdge(event) ?? shape) : shape;
  }

  /** @param {SVGElement | undefined} shape @param {boolean} isTap */
  #activate(shape, isTap) {
    if (!shape || !this.#isPlayable(shape)) return;
    const number = numberOf(shape);
    if (shape.dataset.edge) return this.#play({ cut: number });
    // A finger cannot hover, so the first tap on a node that needs cuts shows them.
    if (!isTap || !this.#view.forced_cuts[number] || this.#touched === number) return this.#play({ paint: number });
    this.#touched = number;
    this.#preview(shape);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const shape = this.#shapes[this.#current];
    const next = this.#beside(shape, event.key);
    if (next) {
      this.#makeCurrent(next);
      this.focus();
    } else if (event.key === "Enter" || event.key === " ") this.#activate(shape, false);
    else return;
    event.preventDefault();
  }

  /** Left and right go through each node, after its edge if that can be cut. @param {SVGElement} shape @param {string} key */
  #beside(shape, key) {
    const { parents } = this.#view.sketch;
    const number = numberOf(shape);
    if (key === "ArrowUp") return this.#node(parents[number] || number);
    if (key === "ArrowDown") return this.#node(parents.includes(number) ? parents.indexOf(number) : number);
    if (key !== "ArrowLeft" && key !== "ArrowRight") return;
    const all = [...parents.keys()].slice(1).flatMap((node) => [this.#edge(node), this.#node(node)]);
    const stops = all.filter((stop) => stop && (stop.dataset.node || this.#isPlayable(stop)));
    return stops.at((stops.indexOf(shape) + (key === "ArrowRight" ? 1 : -1)) % stops.length);
  }

  /** @param {SVGElement} shape */
  #makeCurrent(shape) {
    const before = this.#shapes[this.#current];
    this.#current = this.#shapes.indexOf(shape);
    if (before !== shape) for (const attribute of ["tabindex", "aria-disabled", "aria-description"]) before.removeAttribute(attribute);
    shape.tabIndex = 0;
    shape.ariaDisabled = String(!this.#isPlayable(shape));
    if (shape.dataset.node) shape.setAttribute("aria-description", this.#describe(numberOf(shape)));
  }

  /** @param {number} node */
  #describe(node) {
    const { labels, parents } = this.#view.sketch;
    const nodes = this.#neighbours(node).map((other) => labels[other - 1]).join(sentence("comma"));
    const cuts = this.#view.forced_cuts[node]?.map((child) => `${labels[parents[child] - 1]}-${labels[child - 1]}`);
    const around = nodes ? sentence("neighbours", { nodes }) : sentence("noNeighbours");
    return cuts ? `${around}. ${sentence("cutFirst", { edges: cuts.join(sentence("comma")) })}` : around;
  }

  /** @type {SVGElement | undefined} */
  #previewed;

  /** Show the edge that would be cut, or what Bob's node would blacken and the cuts that it needs. @param {SVGElement} [shape] */
  #preview(shape) {
    if (shape === this.#previewed) return;
    this.#previewed = shape;
    this.#unmark("aimed", "doomed", "forced");
    const isPlayable = shape !== undefined && this.#isPlayable(shape);
    this.#container.classList.toggle("aiming", isPlayable && Boolean(shape.dataset.edge));
    if (!isPlayable) return;
    const number = numberOf(shape);
    if (shape.dataset.edge) shape.classList.add("aimed");
    else if (this.#view.previews) {
      for (const node of [number, ...this.#neighbours(number)]) this.#node(node).classList.add("doomed");
      for (const child of this.#view.forced_cuts[number] ?? []) this.#edge(child).classList.add("forced");
    }
  }

  /** @param {string[]} names */
  #unmark(...names) {
    for (const shape of this.#container.querySelectorAll(`.${names.join(", .")}`)) shape.classList.remove(...names);
  }
}

/** A node's number, or that of an edge's child. @param {SVGElement} shape */
function numberOf(shape) {
  return Number(shape.dataset.node ?? shape.dataset.edge);
}

/** For a screen reader. @param {SVGElement} shape */
function name(shape) {
  shape.setAttribute("role", "button");
  shape.setAttribute("aria-label", shape.firstChild?.textContent ?? "");
}
