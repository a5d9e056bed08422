// The page's model: the game on show, the player's choices, and the one request that is under way.
//
// Nothing changes until the server has answered. So whatever fails, the board, the controls and the
// address (?as=SIDE#GAME) still agree with each other.

import { ask } from "./server.js";

/** @typedef {"push" | "replace"} Entry what a change does to the browser's history */

export class Session {
  /** @type {BoardView | undefined} */
  view;
  /** @type {Place | undefined} */
  place;
  hints = 0;
  newSide = document.body.dataset.side ?? ""; // for new trees; "" for the side that can win
  busy = false;
  #latest = 0; // the number of the request whose answer counts
  #index = 0; // of the game on show, in the browser's history
  #frame;
  #show;

  /**
   * @param {() => {width: number, height: number}} frame the room for the tree
   * @param {(error?: Error) => void} show is called when a request starts, and when it ends
   */
  constructor(frame, show) {
    this.#frame = frame;
    this.#show = show;
  }

  /** Open the address, or the game of this entry in the history. */
  async start() {
    const kept = JSON.parse(sessionStorage.getItem(location.pathname) ?? "{}");
    this.hints = kept.hints ?? 0;
    if (kept.offered === this.newSide) this.newSide = kept.newSide; // unless --as has changed since
    this.#index = (kept.index ?? 0) + 1;
    const error = await this.follow();
    if (!error || this.view) return;
    // The link is damaged. Say so, over the game that this tab had, or else the first one.
    await this.#request(async () => kept.place ?? this.#fresh(await ask("first", {})), "replace");
    this.#show(error);
  }

  /** The address has changed, by Back, Forward or typing. */
  async follow() {
    const entry = history.state;
    if (entry?.index === this.#index && this.view && !this.busy) return;
    const error = await this.#request(() => this.#fromAddress(entry), "replace", entry?.index ?? this.#index + 1);
    if (error && this.view) {
      if (entry && entry.index !== this.#index) history.go(this.#index - entry.index);
      else if (!entry) this.#remember("replace", this.#index + 1);
    }
    return error;
  }

  /** Start a new game. @param {string} source @param {object} body */
  begin(source, body) {
    return this.#request(async () => this.#fresh(await ask(source, body)), "push");
  }

  /** A click on the board or a button. While a request is under way, it is dropped. @param {Change} change */
  async act(change) {
    if (!this.busy && this.view) return this.#request(async () => change, "push");
  }

  /** A choice of side or hints, or another frame. It replaces a request that is under way. @param {Change} change */
  async set(change) {
    if (!this.view) return;
    const error = await this.#request(async () => change, "replace");
    if (!error && change.side) this.chooseSide(change.side);
  }

  /** @param {string} side */
  chooseSide(side) {
    this.newSide = side;
    this.#keep();
  }

  /** @param {{place: Place} | null} entry @returns {Promise<Change>} */
  async #fromAddress(entry) {
    if (entry?.place) return { case: undefined, ...entry.place };
    if (location.hash || location.search.includes("%23")) {
      return { ...(await ask("link", { address: location.href })), at: null, case: undefined };
    }
    return this.#fresh(await ask("first", {}));
  }

  /** @param {Opening} opening @returns {Change} */
  #fresh({ line, side, case: number }) {
    return { line, side: this.newSide || side, at: null, case: number, reply: true };
  }

  /** @param {() => Promise<Change>} prepare @param {Entry} entry @param {number} [index] */
  async #request(prepare, entry, index) {
    const number = ++this.#latest;
    this.busy = true;
    this.#show();
    let error;
    try {
      const wanted = { ...this.place, hints: this.hints, ...(await prepare()) };
      const { drawn, looks } = this.view?.sketch ?? {};
      const view = await ask("view", { ...wanted, ...this.#frame(), drawn, looks });
      if (number !== this.#latest) return;
      this.view = view;
      this.hints = wanted.hints;
      this.place = { line: view.line, at: view.at, side: view.side, case: wanted.case };
      this.#remember(entry, index ?? this.#index + (entry === "push" ? 1 : 0));
    } catch (caught) {
      if (number !== this.#latest) return;
      error = /** @type {Error} */ (caught);
    }
    this.busy = false;
    this.#show(error);
    return error;
  }

  /** @param {Entry} entry @param {number} index */
  #remember(entry, index) {
    this.#index = index;
    const address = `?as=${this.view?.side}#${this.view?.game}`;
    history[entry === "push" ? "pushState" : "replaceState"]({ place: this.place, index }, "", address);
    this.#keep();
  }

  #keep() {
    const { place, hints, newSide } = this;
    const kept = { place, hints, newSide, index: this.#index, offered: document.body.dataset.side };
    sessionStorage.setItem(location.pathname, JSON.stringify(kept));
  }
}
