// Pan and zoom, by changing the viewBox of the SVG in a container.

const LARGEST_FIT = 2; // a small tree is enlarged no more than this
const LARGEST = 4;
const DRAG = 6; // pixels that a pointer moves before a click becomes a drag
const MARGIN = 24;

export class Viewport {
  #container;
  #size = { width: 1, height: 1 }; // of the drawing
  #view = null; // its centre and scale; null while the whole drawing is fitted
  #pointers = new Map();
  #travelled = 0;

  constructor(container) {
    this.#container = container;
    new ResizeObserver(() => this.#apply()).observe(container);
    container.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    container.addEventListener("pointerdown", (event) => {
      if (!this.#pointers.size) this.#travelled = 0;
      if (event.button === 0) this.#pointers.set(event.pointerId, event);
    });
    addEventListener("pointermove", (event) => this.#move(event));
    for (const end of ["pointerup", "pointercancel"]) {
      addEventListener(end, (event) => this.#pointers.delete(event.pointerId));
    }
    const swallowDrag = (event) => event.detail && this.#travelled > DRAG && event.stopPropagation();
    container.addEventListener("click", swallowDrag, { capture: true });
  }

  /** Take over the SVG that was just put in the container, and fit it. */
  adopt() {
    const { width, height } = this.#container.firstChild.viewBox.baseVal;
    this.#size = { width, height };
    this.fit();
  }

  fit() {
    this.#view = null;
    this.#apply();
  }

  /** Zoom, keeping still the point that is (dx, dy) pixels from the middle. */
  zoom(factor, dx = 0, dy = 0) {
    const { x, y, scale } = this.#current();
    const next = Math.min(LARGEST, Math.max(this.#fitted().scale / 2, scale * factor));
    const shift = 1 / scale - 1 / next;
    this.#view = { x: x + dx * shift, y: y + dy * shift, scale: next };
    this.#apply();
  }

  /** Pan to an element if it is out of sight. */
  reveal(element) {
    if (!this.#view || !element) return;
    const { x, y, width, height } = element.getBoundingClientRect();
    const [dx, dy] = this.#fromMiddle(x + width / 2, y + height / 2);
    const { clientWidth, clientHeight } = this.#container;
    if (Math.abs(dx) > clientWidth / 2 - MARGIN || Math.abs(dy) > clientHeight / 2 - MARGIN) {
      this.#pan(-dx, -dy);
    }
  }

  #wheel(event) {
    event.preventDefault();
    const pixels = event.deltaMode ? 30 * event.deltaY : event.deltaY;
    this.zoom(Math.exp(-pixels / 500), ...this.#fromMiddle(event.clientX, event.clientY));
  }

  #move(event) {
    const before = this.#pointers.get(event.pointerId);
    if (!before) return;
    this.#pointers.set(event.pointerId, event);
    const [dx, dy] = [event.clientX - before.clientX, event.clientY - before.clientY];
    this.#travelled += Math.hypot(dx, dy);
    const other = [...this.#pointers.values()].find((pointer) => pointer !== event);
    if (other) {
      const apart = (one) => Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) || 1;
      this.zoom(apart(event) / apart(before), ...this.#fromMiddle(other.clientX, other.clientY));
    } else if (this.#travelled > DRAG) {
      this.#pan(dx, dy);
    }
  }

  #pan(dx, dy) {
    const { x, y, scale } = this.#current();
    this.#view = { x: x - dx / scale, y: y - dy / scale, scale };
    this.#apply();
  }

  #fromMiddle(x, y) {
    const box = this.#container.getBoundingClientRect();
    return [x - box.x - box.width / 2, y - box.y - box.height / 2];
  }

  #fitted() {
    const { width, height } = this.#size;
    const { clientWidth, clientHeight } = this.#container;
    const room = Math.min((clientWidth - MARGIN) / width, (clientHeight - MARGIN) / height);
    return { x: width / 2, y: height / 2, scale: Math.max(0.01, Math.min(LARGEST_FIT, room)) };
  }

  #current() {
    return this.#view ?? this.#fitted();
  }

  #apply() {
    const { x, y, scale } = this.#current();
    const [width, height] = [this.#container.clientWidth / scale, this.#container.clientHeight / scale];
    const box = `${x - width / 2} ${y - height / 2} ${width} ${height}`;
    this.#container.firstChild?.setAttribute("viewBox", box);
  }
}
