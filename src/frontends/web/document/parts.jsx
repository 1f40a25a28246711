// Small things that several blocks are made of.
import { Component } from "preact";

import { hang, takeDown } from "../pictures.js";
import { commands, tr } from "../words.js";

export const Icon = (/** @type {{ name: string }} */ { name }) => (
  <svg class="icon" aria-hidden="true">
    <use href={`#icon-${name}`} />
  </svg>
);

/** For no medal, and then for each. The shape tells them apart too. */
export const medalIcons = ["tick", "energizer", "star", "cup"];

/** The styles let it fall. */
export const Confetti = () => (
  <div class="confetti" aria-hidden="true">
    {Array.from({ length: 70 }, (_, piece) => (
      <i style={{ left: `${(piece * 61.8) % 100}%`, animationDelay: `${(piece * 373) % 1000}ms`, animationDuration: `${1200 + ((piece * 277) % 800)}ms` }} />
    ))}
  </div>
);

export const Stars = (/** @type {{ won: number }} */ { won }) => (
  <span class="stars" role="img" aria-label={tr("Stars: {0} of 3", `${won}`)}>
    {[0, 1, 2].map((star) => (
      <span class={star < won ? "won" : ""}>
        <Icon name="star" />
      </span>
    ))}
  </span>
);

/**
 * What makes an element give a command. buttons.js listens for them all.
 * @param {string} name Tells it from whatever takes its place.
 * @param {number} command
 */
export const gives = (name, command, { number = 0, row = -1, repeats = false } = {}) => ({
  "data-name": name,
  "data-command": command,
  "data-number": number,
  "data-row": row,
  "data-repeats": repeats ? "" : undefined,
});

/** @param {{ button: Button, isSwitch?: boolean }} props */
export function ButtonFor({ button, isSwitch = false }) {
  const { command, number, repeats, label, key, icon } = button;
  const content = [icon && <Icon name={icon} />, key && <kbd>{key} </kbd>, <span class="label">{label}</span>];
  if (command === commands.steer) return <span class="button">{content}</span>;
  return (
    <button
      class={`button${button.on ? " on" : ""}${button.isLit ? " lit" : ""}`}
      title={isSwitch ? label : undefined}
      aria-pressed={isSwitch ? button.on : undefined}
      aria-disabled={button.isDisabled || undefined}
      {...gives(label, command, { number, repeats })}
    >
      {content}
    </button>
  );
}

/**
 * An element for pictures.js to paint in.
 * @extends {Component<{ slot: number, words?: string }>}
 */
export class Picture extends Component {
  /** @type {HTMLElement | null} */
  #element = null;
  #keep = (/** @type {HTMLElement | null} */ element) => {
    if (this.#element) takeDown(this.#element);
    if (element) hang(element, this.props.slot);
    this.#element = element;
  };

  render() {
    const { words } = this.props;
    return <div class="picture" ref={this.#keep} role={words ? "img" : undefined} aria-label={words || undefined} aria-hidden={!words} />;
  }
}
