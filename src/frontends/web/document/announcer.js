// Tells a screen reader of what has changed, where the focus does not.

const [polite, urgent] = ["#news", "#announcements"].map((id) => /** @type {HTMLElement} */ (document.querySelector(id)));

/** By then a screen reader has taken the words, and need not meet them a second time in the page. */
const lingerMs = 2000;
let clearing = 0;

/**
 * New elements are read even if their words are the old ones.
 * @param {HTMLElement} region
 * @param {string[]} texts
 */
const say = (region, texts) => region.replaceChildren(...texts.map((textContent) => Object.assign(document.createElement("p"), { textContent })));

/** @param {Page} page */
function newsOn({ blocks, selected }) {
  const { award, headline, facts = [], prose = [], notes = [], players = [], speech, prompt, rows } = blocks;
  const cards = players.map((card) => `${card.name} ${card.words}`);
  const texts = [award?.words, headline, ...cards, ...prose, ...notes, ...facts.map((fact) => `${fact.label} ${fact.value}`), speech, prompt];
  return { texts: texts.flatMap((text) => text || []), row: rows?.[selected] };
}

/**
 * @param {Page} page
 * @param {Page | undefined} before
 */
export function announce(page, before) {
  const old = before?.id === page.id ? before : undefined;
  const [now, then] = [newsOn(page), old && newsOn(old)];
  const news = now.texts.filter((text) => !then?.texts.includes(text));
  if (now.row && old?.selected === page.selected && now.row.value !== then?.row?.value) news.unshift(now.row.value);
  // A screen that is come back to has a lower number, and has been read.
  if (!old) say(polite, []);
  if (news.length > 0 && page.id >= (before?.id ?? 0)) {
    say(polite, news);
    clearTimeout(clearing);
    clearing = setTimeout(say, lingerMs, polite, []);
  }
  const { announcement } = page.blocks;
  if (announcement?.number !== old?.blocks.announcement?.number || !old) say(urgent, announcement?.text ? [announcement.text] : []);
}
