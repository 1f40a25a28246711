// The browser's Back.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone, serve, visit } from "./browser.js";

/** Goes back, and waits until the page has seen to it. */
async function goesBack({ page, waits }) {
  await page.evaluate(() => history.back());
  await waits(300);
}

/** Playwright loses track of a page that goes into the back/forward cache, so this only looks at where Back would lead. */
async function wouldLeaveWithBack({ session, waits }) {
  await waits(300);
  const { entries, currentIndex } = await session.send("Page.getNavigationHistory");
  assert.equal(entries[currentIndex - 1].url, "about:blank");
}

test("Back pauses a game, goes back one screen at a time, and leaves only from the menu", () =>
  serve({}, (url) =>
    visit({ url, device: phone }, async (player) => {
      const { page, taps, sees } = player;
      await taps("Arcade", "Play");
      await sees(/score 70/);
      const entries = await page.evaluate(() => history.length);
      for (const screen of [/^PAUSED/, /^ARCADE. Continue Arcade 70 points/, /^Arcade .*Best 70/]) {
        await goesBack(player);
        await sees(screen);
      }
      assert.equal(await page.evaluate(() => history.length), entries);
      await wouldLeaveWithBack(player);
    }),
  ));

test("the page's own way back leaves no entry behind", () =>
  visit({}, async (player) => {
    await player.clicks("More", "Settings", "Back", "Learn");
    await player.sees(/^LEARN/);
    await player.clicks("Back");
    await player.sees(/^Learn/);
    await wouldLeaveWithBack(player);
  }));

test("a link is opened again by a reload, and Back from it leads to the menu", () =>
  visit({ link: "#game=trail&seed=7" }, async (player) => {
    await player.sees(/^TRAIL/);
    await player.page.reload();
    await player.sees(/^TRAIL/);
    await goesBack(player);
    await player.sees(/^Play Arcade/);
    assert.equal(new URL(player.page.url()).hash, "");
    await wouldLeaveWithBack(player);
  }));
