// Turns fingers and the mouse into taps, drags, pans and pinches.
"use strict";

/**
 * Pans and zooms the board, and passes every other gesture to `player`, in the grid's coordinates:
 *
 * - grab(point) returns whether a drag from there draws. If so, drag(from, to) and drop(point) follow.
 * - cancel() takes back a drag that turns out to be the start of a pinch.
 * - tap(point) reports a press that did not move.
 */
mazebook.watchGestures = (board, player) => {
  const TAP_PIXELS = 6;
  const { distance, interpolate } = mazebook;
  const { element } = board;
  const pointers = new Map();
  let gesture = null; // "tap" until the pointer moves, and then "draw" or "pan".

  const pointOf = (event) => [event.clientX, event.clientY];
  const pan = ([x, y], [toX, toY]) => board.pan([toX - x, toY - y]);

  const pinch = (from, to, still) => {
    const middle = interpolate(to, still, 0.5);
    pan(interpolate(from, still, 0.5), middle);
    board.zoomBy(distance(to, still) / (distance(from, still) || 1), middle);
  };

  const cancel = () => {
    if (gesture === "draw") player.cancel();
    gesture = null;
  };

  const move = (id, to) => {
    const from = pointers.get(id);
    if (gesture === "tap") {
      if (distance(from, to) < TAP_PIXELS) return;
      gesture = player.grab(board.toGrid(from)) ? "draw" : "pan";
    }
    pointers.set(id, to);
    const other = [...pointers.keys()].find((key) => key !== id);
    if (other !== undefined) pinch(from, to, pointers.get(other));
    else if (gesture === "draw") player.drag(board.toGrid(from), board.toGrid(to));
    else pan(from, to);
  };

  element.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    element.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, pointOf(event));
    cancel(); // The first finger of a pinch may have begun to draw.
    gesture = pointers.size === 1 ? "tap" : "pan";
  });

  element.addEventListener("pointermove", (event) => {
    if (!pointers.has(event.pointerId)) return;
    // A browser reports once a frame. The positions in between keep the corners of a fast drag.
    for (const each of [...(event.getCoalescedEvents?.() ?? []), event]) move(event.pointerId, pointOf(each));
  });

  element.addEventListener("pointerup", (event) => {
    if (!pointers.delete(event.pointerId)) return;
    if (gesture === "tap") player.tap(board.toGrid(pointOf(event)));
    if (gesture === "draw") player.drop(board.toGrid(pointOf(event)));
    gesture = "pan"; // For a finger that stays.
  });

  element.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));

  // Otherwise the tap that finishes a maze would also click the button that then appears under the finger.
  element.addEventListener("touchend", (event) => event.cancelable && event.preventDefault());

  // A pinch on a trackpad arrives as a wheel with Ctrl.
  const wheel = (event) => {
    if (!event.ctrlKey) return;
    event.preventDefault();
    board.zoomBy(Math.exp(-Math.max(-40, Math.min(event.deltaY, 40)) / 100), pointOf(event));
  };
  element.addEventListener("wheel", wheel, { passive: false });
};
