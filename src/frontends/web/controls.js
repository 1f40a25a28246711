/** In the order of `Pointing` in screen.hpp. */
const pointing = { hover: 0, press: 1, drag: 2, release: 3, secondPress: 4, secondDrag: 5 };
const swipeLength = 18;
const appsOwnShortcuts = ["ctrl-s", "ctrl-z", "ctrl-y", "alt-enter"];

/** The standard layout's buttons, by the names that the desktop game uses. */
const padButtons =
  "a b x y leftshoulder rightshoulder lefttrigger righttrigger back start leftstick rightstick up down left right".split(" ");

/** @param {KeyboardEvent} event */
function nameOf(event) {
  const place = /^(?:Key|Digit)(.)$/.exec(event.code)?.[1].toLowerCase();
  // A French keyboard's digits need Shift, and a Russian one has no Latin letters: go by place.
  if (place && (/\d/.test(place) || event.key > "\x7f")) return place;
  return event.key === " " ? "space" : event.key.toLowerCase().replace("arrow", "");
}

/** @param {App} app */
export function listenToKeys(app) {
  addEventListener("keydown", (event) => {
    const modifier = (event.ctrlKey || event.metaKey ? "ctrl-" : "") + (event.altKey ? "alt-" : "");
    const name = modifier + nameOf(event);
    const isTheBrowsers = modifier ? !appsOwnShortcuts.includes(name) : /^(f\d+|shift)$/.test(name);
    if (isTheBrowsers) return;
    event.preventDefault();
    app.key(name, modifier ? "" : (/^Key(.)$/.exec(event.code)?.[1].toLowerCase() ?? ""), true, event.repeat);
  });
  addEventListener("keyup", (event) => app.key(nameOf(event), "", false, false));
}

/**
 * @param {App} app
 * @param {HTMLElement} stage
 */
export function listenToPointers(app, stage) {
  /**
   * @param {PointerEvent} event
   * @param {number} how
   */
  const report = (event, how) => {
    const corner = stage.getBoundingClientRect();
    const x = Math.round((event.clientX - corner.left) * devicePixelRatio);
    const y = Math.round((event.clientY - corner.top) * devicePixelRatio);
    if (event.pointerType === "mouse") app.mouse(how, x, y);
    else if (event.isPrimary) app.touch(how, x, y, Math.round(swipeLength * devicePixelRatio));
  };
  stage.addEventListener("pointerdown", (event) => report(event, event.button === 0 ? pointing.press : pointing.secondPress));
  stage.addEventListener("pointermove", (event) => report(event, [pointing.hover, pointing.drag, pointing.secondDrag][event.buttons] ?? pointing.hover));
  addEventListener("pointerup", (event) => report(event, pointing.release));
  stage.addEventListener("contextmenu", (event) => event.preventDefault());
  stage.addEventListener("wheel", (event) => app.key(event.deltaY < 0 ? "wheel-up" : "wheel-down", "", true, false), { passive: true });
}

/**
 * Browsers send no events for pads, so the returned function must be called on every frame.
 * @param {App} app
 */
export function padReader(app) {
  const held = padButtons.map(() => false);
  addEventListener("gamepaddisconnected", () => app.loseFocus());
  return () => {
    const pads = (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    padButtons.forEach((name, button) => {
      const down = pads.some((pad) => pad.buttons[button]?.pressed);
      if (down !== held[button]) app.key(`pad-${name}`, "", down, false);
      held[button] = down;
    });
    /** @param {number} axis */
    const total = (axis) => pads.reduce((sum, pad) => sum + (pad.axes[axis] ?? 0), 0);
    app.stick(total(0), total(1));
  };
}
