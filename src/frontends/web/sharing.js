import { hasFingers } from "./device.js";
import { sharedAddress } from "./publisher.js";
import { tr } from "./words.js";

/**
 * Offers a link to the device's other apps, or copies it, or else shows it.
 * @param {App} app
 * @param {string} fragment Or else a whole address.
 * @param {string} text Goes before it, and may be empty.
 */
export async function shareLink(app, fragment, text) {
  const url = /^https?:/.test(fragment) ? fragment : `${sharedAddress}#${fragment}`;
  // A reload should bring back the game that a link was made of, but not a maze as it once was, or a past game.
  if (fragment.includes("&game=") && !fragment.includes("&p=")) history.replaceState(history.state, "", `#${fragment}`);
  try {
    if (hasFingers && navigator.share) return await navigator.share(text ? { text, url } : { url });
    await navigator.clipboard.writeText(`${text} ${url}`.trim());
    app.notify(tr("The link is copied"));
  } catch (error) {
    await null; // The app is still in the middle of the press that asked for the link.
    if (!(error instanceof DOMException && error.name === "AbortError")) app.showLink(url);
  }
}
