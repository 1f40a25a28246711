/**
 * Runs in the page. Gives what the document says in one line: its title, what is in hand, and then its other words.
 * With `pattern`, gives whether that matches.
 */
export function readPage(pattern) {
  const wordsOf = (element) => (element.ariaLabel ?? (element.matches("input") ? element.value : element.textContent)).trim();
  const all = (selector) => [...document.querySelectorAll(selector)].map(wordsOf);
  const block = (name, within = "") => all(`[data-block=${name}] ${within}`);
  const row = document.querySelector(".row.chosen");
  const [label, value, detail] = [".label", ".value", ".detail"].map((part) => row?.querySelector(part)?.textContent);
  const ofRow = (row?.matches(".adjustable") ? [label, value] : [label, detail, value]).filter(Boolean).join(" ");
  const line = [
    all("header:not(.unseen) h1"),
    block("headline"),
    [...block("field"), ...all(".day.chosen button"), ofRow, ...all(".stage [role=img]")],
    block("players", "li"),
    block("facts", "div"),
    ["prose", "notes"].flatMap((name) => block(name, "p")),
    block("stars", "[role=img]"),
    ["speech", "caption", "prompt", "status", "announcement", "toast"].flatMap((name) => block(name)),
  ]
    .flat()
    .filter(Boolean)
    .map((part, at, parts) => (at + 1 === parts.length || /[.!?]$/.test(part) ? part : `${part}.`))
    .join(" ");
  return pattern ? !!document.querySelector("main") && new RegExp(pattern).test(line) : line;
}
