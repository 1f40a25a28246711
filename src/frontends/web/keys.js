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
 * @param {() => Page | undefined} pageNow
 * @param {() => void} update
 */
export function listenToKeys(app, pageNow, update) {
  addEventListener("keydown", (event) => {
    if (event.key === undefined) return; // Autofill sends these.
    const { name, place, modifier } = keyOf(event);
    const isTheBrowsers = modifier ? !appsOwnShortcuts.includes(name) : /^(f\d+|tab|pageup|pagedown|shift|altgraph|capslock|dead)$/.test(name);
    const isIn = (/** @type {string} */ selector) => event.target instanceof Element && event.target.matches(selector);
    const isTheFields = isIn("[data-block=field]:not([readonly])") && (event.isComposing || !["enter", "escape"].includes(name));
    // A row that has the focus is the app's choice too, but of any other button only the browser knows.
    const isTheButtons = isIn("button:not(.choice)") && ["enter", "space"].includes(name) && !pageNow()?.hasOneSwitch;
    if (isTheBrowsers || isTheFields || isTheButtons) return;
    event.preventDefault();
    app.press(name, place, event.code, event.repeat);
    update();
  });
  addEventListener("keyup", (event) => event.key !== undefined && app.release(event.code || keyOf(event).name));
  navigator.keyboard?.getLayoutMap?.().then(
    (layout) => layout.forEach((name, code) => /^(Key|Digit|Comma|Period|Semicolon)/.test(code) && app.locateKey(name, placeOf(code))),
    () => {}, // Then the app learns the layout from the keys that are pressed.
  );
}
