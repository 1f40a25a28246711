// What the page's publisher, or `wakka serve`, has set at the top of index.html.

const setting = (/** @type {string} */ name) => document.querySelector(`meta[name=wakka-${name}]`)?.getAttribute("content")?.trim() ?? "";

export const siteTitle = document.title || "Wakka";

/** Empty if there is none. */
export const ownServer = setting("server").startsWith(".") ? new URL(setting("server"), location.href).href : setting("server");

/** The fragment of a link. Empty for the menu. */
export const firstGame = setting("game").replace(/^.*#/, "").replace(/^\w+$/, "game=$&");

/** What goes before the fragment of a shared link. */
export const sharedAddress = (setting("address").replace(/^(?!https?:\/\/)(?=.)/i, "https://") || location.href).split("#")[0];
