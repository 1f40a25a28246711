// Pointers on a board. The engine tells their taps, swipes, strokes and pinches apart.
import { isASlip } from "./buttons.js";

/** In the order of `PointerEvent::Kind` in gestures.hpp. */
const [down, move, up, cancel] = [0, 1, 2, 3];
/** As in `PointerEvent::Tool`, where the mouse's buttons come first, numbered as here. */
const finger = 3;

/** Around a game, everything that is no control or panel takes a swipe. */
const isOnTheBoard = (/** @type {Event} */ { target }) =>
  target instanceof Element && !!target.closest("main.board, [data-click=cell]") && !target.closest("button, input, .side");

/** @param {MouseEvent} event */
function pixelOf(event) {
  const { left, top } = document.querySelector(".stage")?.getBoundingClientRect() ?? { left: 0, top: 0 };
  return /** @type {const} */ ([Math.round((event.clientX - left) * devicePixelRatio), Math.round((event.clientY - top) * devicePixelRatio)]);
}

/**
 * @param {App} app
 * @param {() => Page | undefined} pageNow
 */
export function listenToTheStage(app, pageNow) {
  /** @type {Map<number, { isASlip: boolean }>} */
  const contacts = new Map();
  /** @type {(kind: number, event: PointerEvent) => void} */
  const report = (kind, event) => app.point(kind, event.pointerType === "mouse" ? Math.max(event.button, 0) : finger, event.pointerId, ...pixelOf(event));
  addEventListener("pointerdown", (event) => {
    if (!isOnTheBoard(event) || event.button >= finger || pageNow()?.hasOneSwitch) return;
    const contact = { isASlip: isASlip(app, event) };
    // A finger's may yet be a swipe.
    if (contact.isASlip && (event.pointerType === "mouse" || pageNow()?.blocks.board?.isStill)) return;
    contacts.set(event.pointerId, contact);
    report(down, event);
  });
  addEventListener("pointermove", (event) => contacts.has(event.pointerId) && report(move, event));
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => {
      const contact = contacts.get(event.pointerId);
      if (contacts.delete(event.pointerId)) report(type === "pointerup" && !contact?.isASlip ? up : cancel, event);
    });
  }
  // Otherwise Chromium follows a quick swipe with an unseen fling, and spends the next tap on stopping that.
  addEventListener("touchmove", (event) => contacts.size > 0 && event.cancelable && event.preventDefault(), { passive: false });
  addEventListener("contextmenu", (event) => isOnTheBoard(event) && event.preventDefault());
  addEventListener(
    "wheel",
    (event) => {
      if (!pageNow()?.blocks.board?.isStill || !(event.target instanceof Element && event.target.closest(".stage"))) return;
      event.preventDefault();
      const pixels = [1, 16, innerHeight][event.deltaMode] * devicePixelRatio;
      app.scroll(...pixelOf(event), event.deltaX * pixels, event.deltaY * pixels, event.ctrlKey);
    },
    { passive: false },
  );
}
