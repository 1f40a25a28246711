// How soon the page is up, and how many frames it shows, on a phone-sized Chromium with its processor slowed four times.
// Usage: node bench/page_speed.js [LANGUAGE], after scripts/test --browser.

import { chromium } from "playwright-core";

const [locale = "en", url = new URL("../build/web/index.html", import.meta.url).href] = process.argv.slice(2);
const runs = 5;
const phone = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true, locale };

/** Runs in the page. The menu is up in the frame after it enters the document. */
function timeTheMenu() {
  new MutationObserver((_, observer) => {
    if (!document.querySelector("main")) return;
    observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => Object.assign(globalThis, { menuUpAt: performance.now() })));
  }).observe(document, { childList: true, subtree: true });
}

/** Runs in the page. */
async function framesASecond() {
  const start = await new Promise(requestAnimationFrame);
  for (let frames = 1; ; ++frames) {
    const elapsed = (await new Promise(requestAnimationFrame)) - start;
    if (elapsed > 3000) return (1000 * frames) / elapsed;
  }
}

/** @type {Record<string, number[]>} */
const results = {};
const note = (/** @type {string} */ name, /** @type {number} */ value) => (results[name] ??= []).push(value);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium", args: ["--disable-gpu", "--disable-background-networking"] });
for (let run = 0; run < runs; ++run) {
  const page = await browser.newPage(phone);
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await page.addInitScript(timeTheMenu);
  await page.goto(url);
  await page.waitForTimeout(1500);
  note("ms until the menu is up", await page.evaluate("menuUpAt"));
  note("frames a second in the menu", await page.evaluate(framesASecond));
  for (const game of ["arcade", "trail", "pocket", "chomper"]) {
    await page.evaluate((hash) => (location.hash = hash), `game=${game}&seed=1`);
    await page.waitForSelector("main.menu");
    for (const key of ["Enter", "Enter", "ArrowUp", "ArrowLeft"]) await page.keyboard.press(key);
    await page.waitForSelector("main.board");
    note(`frames a second in ${game}`, await page.evaluate(framesASecond));
  }
  await page.context().close();
}
await browser.close();
for (const [name, values] of Object.entries(results)) {
  const sorted = values.map(Math.round).sort((a, b) => a - b);
  console.log(`${sorted[runs >> 1]} ${name} (from ${sorted[0]} to ${sorted[runs - 1]})`);
}
