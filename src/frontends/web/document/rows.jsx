// The things to choose from: a menu's rows, and a month's days.
import { commands, tr } from "../words.js";
import { gives, Icon, medalIcons, Picture, Stars } from "./parts.jsx";

/** @param {{ row: Row, number: number, page: Page }} props */
function RowItem({ row, number, page }) {
  const id = `row-${number}`;
  const chosen = number === page.selected ? " chosen" : "";
  if (row.onlyText) {
    return (
      <li class={`row reading${chosen}`} data-row={number}>
        <h2 class="choice label" tabIndex={-1} aria-describedby={`${id}-detail`}>
          {row.label}
        </h2>
        <p class="detail" id={`${id}-detail`}>
          {row.detail}
        </p>
      </li>
    );
  }
  // The arrow keys give the same commands, so Tab need not stop at these.
  const control = (/** @type {"left" | "right" | "more"} */ which, /** @type {string} */ name) => (
    <button class={which} tabIndex={which === "more" ? 0 : -1} aria-label={name} {...gives(name, commands[which], { row: number, repeats: which !== "more" })}>
      <Icon name={which} />
    </button>
  );
  const shape = `${row.adjustable ? " adjustable" : ""}${row.hasPicture ? " pictured" : ""}${row.isPrimary ? " primary" : ""}`;
  return (
    <li class={`row${shape}${chosen}`} {...gives(row.label, commands.confirm, { row: number })}>
      {row.hasPicture && <Picture slot={number} />}
      {row.icon && <Icon name={row.icon} />}
      <div class="words">
        <div class="line">
          <button class="choice label" id={id} aria-labelledby={`${id} ${id}-value`} aria-describedby={row.detail ? `${id}-detail` : undefined}>
            {row.label}
          </button>
          <span class="setting">
            {row.adjustable && control("left", tr("{0}: previous", row.label))}
            <span class="value" id={`${id}-value`}>
              {row.value}
              {row.stars >= 0 && <Stars won={row.stars} />}
            </span>
            {row.adjustable && control("right", tr("{0}: next", row.label))}
          </span>
        </div>
        {row.detail && (
          <p class="detail" id={`${id}-detail`}>
            {row.detail}
          </p>
        )}
      </div>
      {row.hasMore && control("more", tr("{0}: more", row.label))}
    </li>
  );
}

/**
 * On the first screen, those with a picture are a list of their own, and so are those before them.
 * @param {Row[]} rows
 * @param {Page} page
 */
export function rowsBlock(rows, page) {
  const items = rows.map((row, number) => <RowItem row={row} number={number} page={page} />);
  const cards = page.kind === "home" ? rows.filter((row) => row.hasPicture) : [];
  const first = Math.max(rows.indexOf(cards[0]), 0);
  const end = first + cards.length;
  return (
    <div class="rows">
      {first > 0 && <ul class="lead">{items.slice(0, first)}</ul>}
      {end > 0 && <ul class="cards">{items.slice(first, end)}</ul>}
      {items.length > 0 && <ul class="list">{items.slice(end)}</ul>}
    </div>
  );
}

/**
 * @param {Calendar} month
 * @param {Page} page
 */
export const calendarBlock = ({ days, firstWeekday, weekdays }, page) => (
  <div class="month">
    <div class="weekdays" aria-hidden="true">
      {weekdays.map((name) => (
        <span>{name}</span>
      ))}
    </div>
    <ol>
      {days.map(({ points, medal, words, isToCome }, row) => (
        <li class={row === page.selected ? "day chosen" : "day"} style={row === 0 ? { gridColumn: firstWeekday + 1 } : {}}>
          <button class="choice" disabled={isToCome} aria-label={words} {...gives(words, commands.confirm, { row })}>
            {row + 1}
            {medal >= 0 && (
              <span class={`medal-${medal}`}>
                <Icon name={medalIcons[medal]} />
                <small>{points}</small>
              </span>
            )}
          </button>
        </li>
      ))}
    </ol>
    <p aria-hidden="true">{days[page.selected].words}</p>
  </div>
);
