// Which edge a pointer means. Near a node, the edges' wide targets overlap, so the nearest wins.

/** @param {MouseEvent} event @returns {SVGElement | undefined} */
export function nearestEdge(event) {
  const targets = document.elementsFromPoint(event.x, event.y).filter((hit) => hit.matches(".target"));
  const ranked = targets.map((target) => ({ target, gap: distance(event, /** @type {SVGPathElement} */ (target)) }));
  ranked.sort((one, other) => one.gap - other.gap);
  return ranked[0]?.target.closest("g") ?? undefined;
}

/** From a point on the screen to a path of straight lines. @param {MouseEvent} point @param {SVGPathElement} path */
function distance(point, path) {
  const { x, y } = new DOMPoint(point.x, point.y).matrixTransform(path.getScreenCTM()?.inverse());
  const corners = (path.getAttribute("d") ?? "").slice(1).split("L").map((pair) => pair.split(" ").map(Number));
  const gaps = corners.slice(1).map(([x1, y1], index) => {
    const [x0, y0] = corners[index];
    const [dx, dy] = [x1 - x0, y1 - y0];
    const along = Math.min(1, Math.max(0, ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(x - x0 - along * dx, y - y0 - along * dy);
  });
  return Math.min(...gaps);
}
