// Lets the reader turn pages and zoom by keyboard, wheel and finger.

const WHEEL_REST_MS = 180;
const NOTCH_PX = 100; // A mouse's wheel moves at least this far at a time; a touchpad sends a long run of less.
const SWIPE_PX = 50;
const TURNS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1, Home: -Infinity, End: Infinity };
const ZOOM_STEPS = { "+": 1, "=": 1, "-": -1, 0: -Infinity };

const isZoomed = (stage) => stage.matches(".zoomed");

/** Calls the viewer's `turn(spreads)` and `zoomBy(steps)`, which are in `actions`, as the reader asks. */
export function listenForTurns(viewer, stage, actions) {
  listenToKeys(viewer, stage, actions);
  listenToWheel(stage, actions);
  listenToSwipes(stage, actions);
}

function listenToKeys(viewer, stage, { turn, zoomBy }) {
  // Keys also count when nothing has the focus, as after the page has loaded.
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isOurs = viewer.contains(target) || (target === document.body && viewer.offsetWidth > 0);
    if (!isOurs || target.matches("input") || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isZoomed(stage) && target === stage && key.startsWith("Arrow")) return; // Then the arrows scroll.
    if (key in TURNS) turn(TURNS[key]);
    else if (key in ZOOM_STEPS) zoomBy(ZOOM_STEPS[key]);
    else return;
    event.preventDefault();
  });
}

function listenToWheel(stage, { turn, zoomBy }) {
  let wheeledAt = -Infinity;
  let turnedAt = -Infinity;
  const wheel = (event) => {
    if (isZoomed(stage) && !event.ctrlKey) return;
    event.preventDefault();
    const distance = event.deltaY || event.deltaX;
    const since = event.timeStamp - (Math.abs(distance) >= NOTCH_PX ? turnedAt : wheeledAt);
    wheeledAt = event.timeStamp;
    if (since < WHEEL_REST_MS || !distance) return;
    turnedAt = event.timeStamp;
    if (event.ctrlKey) zoomBy(-Math.sign(distance));
    else turn(Math.sign(distance));
  };
  stage.addEventListener("wheel", wheel, { passive: false });
}

function listenToSwipes(stage, { turn }) {
  let startX = 0;
  stage.addEventListener("pointerdown", (event) => (startX = event.clientX));
  stage.addEventListener("pointerup", (event) => {
    const distance = startX - event.clientX;
    if (event.pointerType === "touch" && !isZoomed(stage) && Math.abs(distance) > SWIPE_PX) turn(Math.sign(distance));
  });
}
