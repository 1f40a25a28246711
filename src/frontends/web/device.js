// What the device is like, and what the page asks of it.

export const hasFingers = matchMedia("(pointer: coarse)").matches;
/** An iPad calls itself a Mac, and no Mac has a touch screen. */
export const isIPhoneOrIPad = navigator.maxTouchPoints > 1 && /iPhone|iPad|Macintosh/.test(navigator.userAgent);
/** On those a swipe down leaves full screen, and a page cannot prevent that. On the Home Screen it fills the screen anyway. */
export const hasFullscreen = !!document.fullscreenEnabled && !isIPhoneOrIPad;

/**
 * Returns a function that follows the setting when it changes.
 * @param {App} app
 */
export function fullscreenSwitch(app) {
  let last = false;
  const report = () => app.reportFullscreen((last = !!document.fullscreenElement));
  report();
  document.addEventListener("fullscreenchange", report);
  return () => {
    if (app.wantsFullscreen() === last) return;
    last = !last;
    const change = last ? hasFullscreen && document.documentElement.requestFullscreen() : document.exitFullscreen();
    (change || Promise.reject()).catch(report);
  };
}

/** Returns a function that takes whether something is playing. A pad or a replay does not keep the screen awake by itself. */
export function wakeLock() {
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let lock;
  // The browser lets go of it whenever the page is hidden.
  document.addEventListener("visibilitychange", () => (lock = undefined));
  return (/** @type {boolean} */ isPlaying) => {
    if (isPlaying) return void (lock ??= navigator.wakeLock?.request("screen").catch(() => {}));
    lock?.then((held) => held?.release());
    lock = undefined;
  };
}

/** Safari cannot, and the others allow it only once the page has been tapped. */
export const vibrate = (/** @type {number} */ milliseconds) => void (navigator.userActivation?.hasBeenActive && navigator.vibrate?.(milliseconds));

/** @param {App} app */
export function followMotionPreference(app) {
  const preference = matchMedia("(prefers-reduced-motion: reduce)");
  app.preferCalm(preference.matches);
  preference.addEventListener("change", () => app.preferCalm(preference.matches));
}
