// Tells a screen reader of what has changed, where the focus does not.

const [polite, urgent] = ["#news", "#announcements"].map((id) => /** @type {HTMLElement} */ (document.querySelector(id)));

/**
 * New elements are read even if their words are the old ones.
 * @param {HTMLElement} region
 * @param {string[]} texts
 */
const say = (region, texts) => region.replaceChildren(...texts.map((textContent) => Object.assign(document.createElement("p"), { textContent })));

/** @param {Page} page */
function newsOn({ blocks, selected }) {
  const { headline, facts = [], prose = [], notes = [], players = [], speech, prompt, rows } = blocks;
  const cards = players.map((card) => `${card.name} ${card.words}`);
  const texts = [headline, ...cards, ...facts.map((fact) => `${fact.label} ${fact.value}`), ...prose, ...notes, speech, prompt];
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
  if (news.length > 0 || !old) say(polite, news);
  const { announcement } = page.blocks;
  if (announcement?.number !== old?.blocks.announcement?.number || !old) say(urgent, announcement?.text ? [announcement.text] : []);
}
