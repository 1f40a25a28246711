/** In the order of `PointerEvent::Kind` in gestures.hpp. */
const pointerEvents = /** @type {const} */ (["pointerdown", "pointermove", "pointerup", "pointercancel"]);
/** As in `PointerEvent::Tool`, where the mouse's buttons come first, numbered as here. */
const finger = 3;
const appsOwnShortcuts = ["ctrl-s", "ctrl-z", "ctrl-y", "alt-enter"];

const placeOf = (/** @type {string} */ code) => /^(?:Key|Digit)(.)$/.exec(code)?.[1].toLowerCase() ?? "";

/** @param {KeyboardEvent} event */
function keyOf(event) {
  const name = event.key === " " ? "space" : event.key.toLowerCase().replace("arrow", "");
  const place = placeOf(event.code);
  // Windows reports AltGr as Ctrl and Alt, but it only makes symbols.
  if (event.getModifierState("AltGraph")) return { name, place: "", modifier: "" };
  const modifier = (event.ctrlKey || event.metaKey ? "ctrl-" : "") + (event.altKey ? "alt-" : "");
  if (modifier) return { name: modifier + (name > "\x7f" && place ? place : name), place: "", modifier };
  return { name, place: event.shiftKey && /\d/.test(place) ? "" : place, modifier };
}

/**
 * @param {App} app
 * @param {() => void} afterInput
 */
export function listenToKeys(app, afterInput) {
  addEventListener("keydown", (event) => {
    if (event.key === undefined) return; // Autofill sends these.
    const { name, place, modifier } = keyOf(event);
    const isTheBrowsers = modifier ? !appsOwnShortcuts.includes(name) : /^(f\d+|shift|altgraph|capslock|dead)$/.test(name);
    const isTheFields = event.target instanceof HTMLInputElement && (event.isComposing || !["enter", "escape"].includes(name));
    if (isTheBrowsers || isTheFields) return;
    event.preventDefault();
    app.press(name, place, event.code, event.repeat);
    afterInput();
  });
  addEventListener("keyup", (event) => event.key !== undefined && app.release(event.code || keyOf(event).name));
  navigator.keyboard?.getLayoutMap?.().then(
    (layout) => layout.forEach((name, code) => /^(Key|Digit|Comma|Period|Semicolon)/.test(code) && app.locateKey(name, placeOf(code))),
    () => {}, // Then the app learns the layout from the keys that are pressed.
  );
}

/**
 * @param {App} app
 * @param {HTMLCanvasElement} canvas
 * @param {() => void} afterInput
 */
export function listenToPointers(app, canvas, afterInput) {
  /** @param {MouseEvent} event */
  const pixelOf = (event) => {
    const corner = canvas.getBoundingClientRect();
    return [event.clientX - corner.left, event.clientY - corner.top].map((along) => Math.round(along * devicePixelRatio));
  };
  pointerEvents.forEach((type, kind) =>
    (type === "pointerdown" ? canvas : document.documentElement).addEventListener(type, (event) => {
      const tool = event.pointerType === "mouse" ? Math.max(event.button, 0) : finger;
      if (event.pointerType === "mouse" && tool >= finger) return; // Back and forward.
      const [x, y] = pixelOf(event);
      app.point(kind, tool, event.pointerId, x, y);
      if (type === "pointerup") afterInput();
    }),
  );
  // A press on the canvas must not take the focus from the text field.
  canvas.addEventListener("mousedown", (event) => document.hasFocus() && event.preventDefault());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      const pixels = [1, 16, innerHeight][event.deltaMode] * devicePixelRatio;
      const [x, y] = pixelOf(event);
      app.scroll(x, y, event.deltaX * pixels, event.deltaY * pixels, event.ctrlKey);
    },
    { passive: false },
  );
}
