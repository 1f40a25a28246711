/** @type {Engine} */
let engine;

/** The numbers of the commands that the page's own controls give. */
export const commands = /** @type {Commands} */ ({});

/** @param {Engine} loaded */
export function learnWordsFrom(loaded) {
  engine = loaded;
  Object.assign(commands, loaded.commands());
}

/** A message in the player's language, as `tr` in core/message.hpp gives it. */
export const tr = (/** @type {string} */ message, first = "", second = "") => engine.translate(message, first, second);
