// Nothing is lost, and nothing false is said.

import assert from "node:assert/strict";
import { test } from "node:test";

import { serve, visit } from "./browser.js";

async function scores70({ types, sees }) {
  await types("Enter Enter Enter");
  await sees(/score 70/);
}

async function drawsAMaze({ clicks, sees }) {
  await clicks("Mazes", "Draw", "fill dots");
  await sees(/unsaved: My maze/);
}

const fillsStorage = (page) =>
  page.evaluate(() => {
    for (let size = 2 ** 22, key = 0; size >= 1; ++key) {
      try {
        localStorage.setItem(`other ${key}`, "x".repeat(size));
      } catch {
        size /= 2;
      }
    }
  });

test("a hidden tab pauses, and scores and settings outlast the page", () =>
  visit({}, async (player) => {
    const { page, clicks, sees, hides } = player;
    await clicks("Settings", "Volume down", "Back", "Arcade", "Play");
    await sees(/score 70/);
    await hides();
    await sees(/PAUSED/);
    await page.reload();
    await sees(/WELCOME BACK/);
    await clicks("Not now", "Settings", "Volume down");
    await sees(/Volume 50/);
    await clicks("Back", "High scores");
    await player.types("ArrowDown");
    await sees(/1 --- 70/);
  }));

test("a tab that is discarded while hidden loses neither its game nor its maze", () =>
  visit({}, async (first, openTab) => {
    await drawsAMaze(first);
    await first.page.evaluate(() => (location.hash = "game=arcade"));
    await first.sees(/ARCADE/);
    await first.types("Enter Enter");
    await first.sees(/score 70/);
    await first.hides();
    const left = await first.stored();
    await first.page.close();

    const { page, sees, types, clicks } = await openTab();
    await page.evaluate((kept) => (localStorage.clear(), Object.assign(localStorage, kept), 0), left);
    await page.reload();
    await sees(/WELCOME BACK. Continue Arcade 70/);
    await types("ArrowDown");
    await sees(/Go on editing My maze/);
    await clicks("Continue");
    await sees(/score 70.*to start/);
  }));

test("leaving for another address keeps the score, and Back finds the game paused", () =>
  serve({}, (url) =>
    visit({ url }, async (player, openTab) => {
      await scores70(player);
      await player.page.evaluate(() => (window.isTheSamePage = true));
      await player.page.goto(`${url}elsewhere.html`);
      const other = await openTab();
      await other.clicks("Not now");
      await other.sees(/Best 70/);
      await other.page.close();

      await player.page.evaluate(() => history.back());
      const state = "[window.isTheSamePage, document.querySelector('canvas')?.ariaLabel].join()";
      let seen = "";
      // Playwright loses track of a page that comes out of the back/forward cache.
      for (let tries = 0; tries < 300 && !/^true,PAUSED/.test(seen); ++tries) {
        seen = (await player.session.send("Runtime.evaluate", { expression: state }).catch(() => ({}))).result?.value ?? "";
        await new Promise((resolve) => setTimeout(resolve, 100));
      }
      assert.match(seen, /^true,PAUSED/);
    }),
  ));

test("two tabs keep each other's mazes and settings, and see each other's scores", () =>
  visit({}, async (first, openTab) => {
    const second = await openTab();
    await first.clicks("Settings", "Volume down", "Back");
    await second.clicks("Settings");
    await second.types("ArrowDown ArrowDown");
    await second.sees(/Volume 60/);
    await second.clicks("Speed down", "Volume down");
    await second.sees(/Volume 50/);
    await second.clicks("Back");

    for (const tab of [first, second]) {
      await drawsAMaze(tab);
      await tab.clicks("save", "menu", "Close", "Back");
      await second.page.waitForFunction(() => localStorage["/wakka/mazes/my-maze.maze"]);
    }
    const files = await second.stored();
    assert.ok(files["/wakka/mazes/my-maze-2.maze"]);
    assert.equal(files["/wakka/settings.toml"], "format = 1\nvolume = 50\nspeed = 90\n");

    await second.types("Home");
    await first.page.bringToFront(); // A tab that is behind gets hardly any frames.
    await first.clicks("Arcade", "Play");
    await first.types("Enter");
    await first.sees(/score 70/);
    await first.clicks("pause", "Leave");
    await second.page.bringToFront();
    await second.sees(/Best 70/);
  }));

test("with storage full nothing is called saved, and the write is tried again", () =>
  visit({}, async (player) => {
    await fillsStorage(player.page);
    await drawsAMaze(player);
    await player.clicks("save");
    await player.sees(/unsaved: My maze.*Not saved: this browser's storage is full/);
    await player.page.evaluate(() => localStorage.clear());
    await player.sees(/21x21: My maze.*Saved in your library/);
    assert.ok((await player.stored())["/wakka/mazes/my-maze.maze"]);
  }));

test("old practice makes room for a maze, but is not dropped in vain", () =>
  visit({}, async (player) => {
    const { page, clicks, sees, stored } = player;
    await page.evaluate(() => localStorage.setItem("/wakka/practice/small.wakka", "x"));
    await page.evaluate(() => localStorage.setItem("to become practice", "x".repeat(5000)));
    await fillsStorage(page);
    await drawsAMaze(player);
    await clicks("save");
    await sees(/Not saved/);
    assert.ok("/wakka/practice/small.wakka" in (await stored()));
    await page.evaluate(() => {
      localStorage.removeItem("to become practice");
      localStorage.setItem("/wakka/practice/large.wakka", "x".repeat(4950));
    });
    await sees(/Saved in your library/);
    assert.ok(!("/wakka/practice/large.wakka" in (await stored())));
  }));

test("it plays where storage is blocked, and says so", () => {
  const before = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  return visit({ before }, async ({ types, sees }) => {
    await types("Enter Enter Enter");
    await sees(/score 70.*not keeping/);
  });
});
