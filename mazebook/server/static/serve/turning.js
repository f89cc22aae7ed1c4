// Turning and zooming by keyboard, wheel and finger.

const WHEEL_REST_MS = 180;
const NOTCH = 100; // A mouse's wheel moves at least this far at a time; a touchpad sends a long run of less.
const SWIPE = 50;
const TURNS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1, Home: -Infinity, End: Infinity };
const ZOOM_STEPS = { "+": 1, "=": 1, "-": -1, 0: -Infinity };

export function listenForTurns(viewer, stage, { turn, zoomBy }) {
  const isZoomed = () => stage.matches(".zoomed");

  // Keys also count when nothing has the focus, as after the page has loaded.
  document.addEventListener("keydown", (event) => {
    const { key, target } = event;
    const isOurs = viewer.contains(target) || (target === document.body && viewer.offsetWidth > 0);
    if (!isOurs || target.matches("input") || event.ctrlKey || event.metaKey || event.altKey) return;
    if (isZoomed() && target === stage && key.startsWith("Arrow")) return; // They scroll.
    if (key in TURNS) turn(TURNS[key]);
    else if (key in ZOOM_STEPS) zoomBy(ZOOM_STEPS[key]);
    else return;
    event.preventDefault();
  });

  let wheeledAt = -Infinity;
  let turnedAt = -Infinity;
  const wheel = (event) => {
    if (isZoomed() && !event.ctrlKey) return;
    event.preventDefault();
    const distance = event.deltaY || event.deltaX;
    const since = event.timeStamp - (Math.abs(distance) >= NOTCH ? turnedAt : wheeledAt);
    wheeledAt = event.timeStamp;
    if (since < WHEEL_REST_MS || !distance) return;
    turnedAt = event.timeStamp;
    if (event.ctrlKey) zoomBy(-Math.sign(distance));
    else turn(Math.sign(distance));
  };
  stage.addEventListener("wheel", wheel, { passive: false });

  let touchedAt = 0;
  stage.addEventListener("pointerdown", (event) => (touchedAt = event.clientX));
  stage.addEventListener("pointerup", (event) => {
    const distance = touchedAt - event.clientX;
    if (event.pointerType === "touch" && !isZoomed() && Math.abs(distance) > SWIPE) turn(Math.sign(distance));
  });
}
