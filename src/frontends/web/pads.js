/** The standard layout's buttons, by the names that the desktop game uses. */
const padButtons =
  "a b x y leftshoulder rightshoulder lefttrigger righttrigger back start leftstick rightstick up down left right".split(" ");

/** A page may be forbidden to use pads, and then asking for them throws. */
function connectedPads() {
  try {
    return navigator.getGamepads?.() ?? [];
  } catch {
    return [];
  }
}

/** @param {number} duration In milliseconds. */
export function rumble(duration) {
  for (const pad of connectedPads()) pad?.vibrationActuator?.playEffect("dual-rumble", { duration, strongMagnitude: 0.4, weakMagnitude: 0.4 }).catch(() => {});
}

/**
 * Browsers send no events for pads, so the returned function must be called on every frame.
 * @param {App} app
 * @param {() => void} onUse
 */
export function padReader(app, onUse) {
  /** @type {{ held: boolean[], hasRested: boolean }[]} */
  const known = [];
  addEventListener("gamepaddisconnected", (event) => app.losePad(event.gamepad?.index ?? -1));
  return () => {
    const pads = connectedPads();
    for (let number = 0; number < Math.max(pads.length, known.length); ++number) {
      const pad = pads[number];
      const state = (known[number] ??= { held: [], hasRested: false });
      padButtons.forEach((name, button) => {
        const down = pad?.buttons[button]?.pressed ?? false;
        if (down === (state.held[button] ?? false)) return;
        state.held[button] = down;
        if (down) onUse();
        app.padButton(number, name, down);
      });
      // Pedals and throttles pose as pads, with axes that rest at one end.
      const [x = 0, y = 0, , scroll = 0] = pad?.axes ?? [];
      // The right stick scrolls, for text that has nothing in it to choose.
      if (pad?.mapping === "standard" && Math.abs(scroll) > 0.3) for (const each of [window, document.querySelector(".side")]) each?.scrollBy(0, 12 * scroll);
      state.hasRested = !!pad && (state.hasRested || pad.mapping === "standard" || Math.hypot(x, y) < 0.3);
      app.stick(number, state.hasRested ? x : 0, state.hasRested ? y : 0);
    }
  };
}
