/** The first of these that there is has the focus. */
const inHand = [".lit", "input[data-block=field]", ".chosen .choice", ".board .stage", "h1"];

/**
 * Returns a function to call after each change of the document. It moves the focus with the app's choice, and puts each
 * screen back where it was scrolled to. The other way round, a row that gets the focus is chosen.
 * @param {App} app
 */
export function followFocus(app) {
  /** @type {Map<number, number>} */
  const scrolled = new Map();
  let screen = 0;
  /** @type {HTMLElement | undefined} */
  let last;
  const find = () => /** @type {HTMLElement | undefined} */ (inHand.map((each) => document.querySelector(each)).find(Boolean));
  let isMoving = false;
  history.scrollRestoration = "manual";
  addEventListener("scroll", () => scrolled.set(screen, scrollY));
  addEventListener("focusin", ({ target }) => {
    const row = target instanceof Element ? target.closest("[data-row]")?.getAttribute("data-row") : null;
    if (row && row !== "-1" && !isMoving) app.choose(Number(row));
  });
  // The maze shows that it has the focus only to someone who is moving that about.
  addEventListener("keydown", ({ key }) => key === "Tab" && document.querySelector("#page")?.classList.add("tabbing"));

  return (/** @type {Page} */ page) => {
    const isNew = page.id !== screen;
    const isBack = isNew && scrolled.has(page.id);
    screen = page.id;
    if (isNew) scrollTo(0, scrolled.get(screen) ?? 0);
    if (isNew) document.querySelector("#page")?.classList.remove("tabbing");
    const now = find();
    const wasLost = document.activeElement === document.body && !last?.isConnected;
    if (!now || (now === last && !wasLost)) return;
    last = now;
    const item = now.closest(".row") ?? now;
    // In another site's frame, the focus is not ours to take.
    isMoving = true;
    if (document.hasFocus() && !item.contains(document.activeElement)) now.focus({ preventScroll: true });
    isMoving = false;
    if (now instanceof HTMLInputElement) now.select();
    // What a pointer chose is in view already, and must not move from under it.
    if (isNew ? isBack || page.selected <= 0 : app.wasLastPointed()) return;
    if (!document.hasFocus()) return;
    if (page.selected === 0 && now.matches(".choice")) scrollTo(0, 0);
    item.scrollIntoView({ block: "nearest" });
  };
}
