// What must hold of every screen.

import assert from "node:assert/strict";
import { test } from "node:test";

import { AxeBuilder } from "@axe-core/playwright";

import { phone, visit } from "./browser.js";
import { findBrokenWords, findCutOff, findSmallLessons } from "./looking.js";
import { reach, screens, showsAt } from "./screens.js";
import { withServer } from "./server.js";

const wcag22AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
/** The last is a window of 1280x800 zoomed to 400%. */
const sizes = [
  { width: 320, height: 520, byTouch: true },
  { width: 740, height: 330, byTouch: true },
  { width: 1280, height: 800 },
  { width: 320, height: 200 },
];

async function violationsOn(page) {
  const { violations } = await new AxeBuilder({ page }).withTags(wcag22AA).setLegacyMode().analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`));
}

/** By a name that is not loopback's, so that a room has a link worth showing. */
const visitScreen = (screen, play) => (screen.isServed ? withServer((url) => visit({ ...screen, url: url.replace("127.0.0.1", "wakka.test") }, play)) : visit(screen, play));

for (const [name, screen] of Object.entries(screens)) {
  test(`${name} meets WCAG 2.2 AA, and nothing is cut off in English or the long language`, async () => {
    const places = [];
    const faults = [];
    for (const locale of ["en", "en-XA"]) {
      await visitScreen({ ...screen, device: { ...phone, deviceScaleFactor: 1, locale } }, async (player) => {
        const { page } = player;
        await reach(player, screen, places);
        if (locale === "en") await player.sees(screen.shows);
        assert.equal(await page.getAttribute("html", "lang"), locale);
        for (const size of sizes) {
          await showsAt(player, size);
          const found = [...(await page.evaluate(findCutOff)), ...(await page.evaluate(findSmallLessons))];
          if (locale === "en") found.push(...(await page.evaluate(findBrokenWords)));
          if (locale === "en" && size.height > 500) found.push(...(await violationsOn(page)));
          faults.push(...found.map((fault) => `${locale} ${size.width}x${size.height}: ${fault}`));
        }
      });
    }
    assert.deepEqual(faults, []);
  });
}

test("the checks find clipped and broken words, a wide page, small teaching and a nameless button", () =>
  visit({}, async ({ page, clicks }) => {
    await clicks("Learn", "4.");
    await page.addStyleTag({ content: "h1 { width: 2em; overflow: hidden; white-space: nowrap } .about { width: 200vw } .about p { font-size: 9px } .label { width: 1em }" });
    await page.evaluate(() => document.querySelector("header button").removeAttribute("aria-label"));
    assert.match((await page.evaluate(findCutOff)).join(), /scrolls sideways.*PINKY/s);
    assert.match((await page.evaluate(findSmallLessons)).join(), /Pinky aims/);
    assert.match((await page.evaluate(findBrokenWords)).join(), /"Watch" is broken/);
    assert.match((await violationsOn(page)).join(), /button-name/);
  }));
