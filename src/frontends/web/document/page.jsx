/*! Preact: copyright Jason Miller, under the MIT licence. */
// Groups a page's blocks, in the order of reading. The styles place them.
import { cloneElement, render } from "preact";

import { wallpaperSlot } from "../pictures.js";
import { tr } from "../words.js";
import { blockViews } from "./blocks.jsx";
import { Confetti, Picture } from "./parts.jsx";

/**
 * @template {keyof Blocks} Name
 * @param {Page} page
 * @param {Name} name
 */
function blockOf(page, name) {
  const content = /** @type {Blocks[Name] | undefined} */ (page.blocks[name]);
  return content !== undefined && cloneElement(blockViews[name](content, page), { key: name, "data-block": name });
}

/** The styles keep as much room free as a footer covers. */
const footers = new ResizeObserver(([{ contentRect }]) => document.documentElement.style.setProperty("--footer", `${contentRect.height}px`));
const measure = (/** @type {HTMLElement | null} */ footer) => (footer ? footers.observe(footer) : footers.disconnect());

/** @param {Page} page */
function contentOf(page) {
  const show = (/** @type {(keyof Blocks)[]} */ ...names) => names.map((name) => blockOf(page, name));
  if (page.kind === "board") {
    const side = show("tools", "stars", "speech", "panel");
    return (
      <>
        <h1 class="unseen">Wakka</h1>
        {show("caption")}
        <div class="arena">{show("board", "pad", "prompt")}</div>
        {show("announcement", "seekBar")}
        {"status" in page.blocks && (
          <section class="side" tabIndex={side.some(Boolean) ? 0 : undefined} aria-label={tr("Panel")}>
            {side}
          </section>
        )}
        {show("status", "ways", "hints", "halves")}
      </>
    );
  }
  const isDialog = page.kind === "dialog";
  const about = [!isDialog && show("board", "qrCode", "charts"), show("award", "headline", "stars", "players", "facts", "field", "prose", "notes")];
  const foot = "field" in page.blocks ? [] : show("halves", "hints");
  return (
    <>
      {isDialog && show("board")}
      <section class="sheet" role={isDialog ? "dialog" : undefined} aria-labelledby="title">
        {show("title", "tabs")}
        {about.flat().some(Boolean) && <div class="about">{about}</div>}
        {show("rows", "calendar")}
        {"field" in page.blocks && show("hints")}
      </section>
      {foot.some(Boolean) && <footer ref={measure}>{foot}</footer>}
    </>
  );
}

/**
 * @param {Page} page
 * @param {HTMLElement} root
 */
export function renderPage(page, root) {
  const traits = { touch: page.forTouch, choosing: page.showsTheChoice, study: "status" in page.blocks };
  const classes = Object.entries(traits).flatMap(([name, has]) => (has ? [name] : []));
  render(
    <>
      <div class="wallpaper" hidden={page.kind === "board"}>
        <Picture slot={wallpaperSlot} />
      </div>
      <main key={page.id} class={[page.kind, ...classes].join(" ")}>
        {contentOf(page)}
      </main>
      {page.hasConfetti && <Confetti />}
      <div class="toasts" role="status">
        {blockOf(page, "toast")}
      </div>
    </>,
    root,
  );
}
