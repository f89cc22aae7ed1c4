// Shows the maze in the editor, and turns a click, a drag or a key on it into an edit.

import { svg, SVG_NAMESPACE } from "../serve/dom.js";

const HEADINGS = { ArrowUp: [0, -1], ArrowDown: [0, 1], ArrowLeft: [-1, 0], ArrowRight: [1, 0] };
const END_KEYS = { s: "start", f: "finish" };
const REACH_CORRIDORS = 0.4; // How near to a wall a click must be.
const TRAIL_REACH_CORRIDORS = 0.9;
const HANDLE_CORRIDORS = 0.36;
const LEAST_HANDLE_SHARE = 0.014; // Of the picture's longer side, so that an end in a fine maze can be caught.

const distance = ([x1, y1], [x2, y2]) => Math.hypot(x2 - x1, y2 - y1);

/** Return how far a point is from the nearest point of a wall. */
function distanceToWall({ line: [x1, y1, x2, y2] }, [x, y]) {
  const along = ((x - x1) * (x2 - x1) + (y - y1) * (y2 - y1)) / distance([x1, y1], [x2, y2]) ** 2;
  // Its two ends belong to other walls as well, or to the maze's edge.
  return Math.abs(along - 0.5) > 0.4 ? Infinity : distance([x1 + along * (x2 - x1), y1 + along * (y2 - y1)], [x, y]);
}

/** Return the item for which `measure` is least, or undefined if there is none. */
function least(items, measure) {
  return items.reduce((best, item) => (best && measure(best) <= measure(item) ? best : item), undefined);
}

/**
 * Return {element, show(maze)}. `onEdit` gets {toggle}, {move_start} or {move_finish}, as the server takes them.
 * `onMiss` is called for a click on nothing that can be changed.
 */
export function mazeBoard(onEdit, onMiss) {
  const picture = svg("g", { "stroke-linejoin": "round" });
  const sealed = svg("g", { class: "maze-sealed" });
  const aim = svg("path", { class: "maze-aim" });
  const cursor = svg("circle", { class: "maze-cursor" });
  const handles = { start: handle("start", "S"), finish: handle("finish", "F") };
  const attributes = { class: "maze-board", tabindex: 0, role: "application", "aria-label": "The maze" };
  const element = svg("svg", attributes, picture, sealed, aim, cursor, handles.start, handles.finish);
  let maze;
  let dragged = null; // The name of the end that is being dragged.
  let cursorAddress = null;

  function handle(end, letter) {
    const group = svg("g", { class: `maze-handle ${end}` }, svg("circle", { r: 1 }), svg("text", { y: 0.42 }, letter));
    group.addEventListener("pointerdown", (event) => {
      dragged = end;
      element.setPointerCapture(event.pointerId);
    });
    return group;
  }

  function placeHandle(end, [x, y]) {
    const radius = Math.max(HANDLE_CORRIDORS * maze.corridor, LEAST_HANDLE_SHARE * Math.max(...maze.box.slice(2)));
    handles[end].setAttribute("transform", `translate(${x} ${y}) scale(${radius})`);
  }

  function pointOf({ clientX, clientY }) {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(element.getScreenCTM().inverse());
    return [x, y];
  }

  function wallAt(point) {
    const nearest = least(maze.walls, (wall) => distanceToWall(wall, point));
    const reach = (maze.is_trail ? TRAIL_REACH_CORRIDORS : REACH_CORRIDORS) * maze.corridor;
    return nearest && distanceToWall(nearest, point) < reach ? nearest : undefined;
  }

  function cellForEnd(point) {
    const cells = maze.cells_for[dragged].map((cell) => maze.cells[cell]);
    return least(cells, ({ centre }) => distance(centre, point));
  }

  const cellAt = (address) => maze.cells.find((cell) => String(cell.address) === String(address));
  const cursorCell = () => cellAt(cursorAddress) ?? maze.cells[maze.start];

  /** Return the wall of the cursor's cell that lies most nearly in a direction, with the cell beyond it. */
  function wallToward([across, down]) {
    const { address, centre } = cursorCell();
    const ways = maze.walls.flatMap(({ wall }) => {
      const sides = [wall.slice(0, 2), wall.slice(2)];
      const own = sides.findIndex((side) => String(side) === String(address));
      const beyond = own >= 0 && cellAt(sides[1 - own]);
      return beyond ? [{ wall, beyond }] : [];
    });
    const cosine = ({ beyond: { centre: to } }) =>
      ((to[0] - centre[0]) * across + (to[1] - centre[1]) * down) / distance(centre, to);
    const best = least(ways, (way) => -cosine(way));
    return best && cosine(best) > 0.3 ? best : undefined;
  }

  function showCursor() {
    const [cx, cy] = cursorCell().centre;
    Object.entries({ cx, cy, r: 0.45 * maze.corridor }).forEach((entry) => cursor.setAttribute(...entry));
  }

  function endDrag() {
    dragged = null;
    for (const end of ["start", "finish"]) placeHandle(end, maze.cells[maze[end]].centre);
  }

  element.addEventListener("pointermove", (event) => {
    const wall = !dragged && !event.target.closest(".maze-handle") && wallAt(pointOf(event));
    aim.setAttribute("d", wall ? `M${wall.line.join(" ")}` : "");
    if (dragged) placeHandle(dragged, cellForEnd(pointOf(event)).centre);
  });
  element.addEventListener("pointerleave", () => aim.setAttribute("d", ""));
  element.addEventListener("pointercancel", endDrag);
  element.addEventListener("pointerup", (event) => {
    const point = pointOf(event);
    if (dragged) {
      const cell = cellForEnd(point);
      if (cell !== maze.cells[maze[dragged]]) onEdit({ [`move_${dragged}`]: cell.address });
      endDrag();
    } else if (event.button === 0) {
      const aimedAt = wallAt(point);
      if (aimedAt) onEdit({ toggle: aimedAt.wall });
      else onMiss();
    }
  });
  element.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const end = END_KEYS[event.key.toLowerCase()];
    const way = HEADINGS[event.key] && wallToward(HEADINGS[event.key]);
    if (end) onEdit({ [`move_${end}`]: cursorCell().address });
    else if (way && event.shiftKey) onEdit({ toggle: way.wall });
    else if (way) cursorAddress = way.beyond.address;
    if (end || HEADINGS[event.key]) event.preventDefault();
    showCursor();
  });

  function show(latest) {
    maze = latest;
    const source = `<svg xmlns="${SVG_NAMESPACE}" xmlns:xlink="http://www.w3.org/1999/xlink">${maze.svg}</svg>`;
    picture.replaceChildren(...new DOMParser().parseFromString(source, "image/svg+xml").documentElement.children);
    element.setAttribute("viewBox", maze.box.join(" "));
    aim.setAttribute("stroke-width", 0.26 * maze.corridor);
    const dots = maze.sealed.map((cell) => maze.cells[cell].centre);
    sealed.replaceChildren(...dots.map(([cx, cy]) => svg("circle", { cx, cy, r: 0.2 * maze.corridor })));
    endDrag();
    showCursor();
  }

  return { element, show };
}
