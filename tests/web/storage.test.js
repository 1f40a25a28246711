// Nothing is lost, and nothing false is said.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { chromium } from "playwright-core";

import { launching, pathOf, playerOn, serve, visit } from "./browser.js";

async function scores70({ types, sees }) {
  await types("ArrowRight Enter Enter Enter");
  await sees(/score 70/);
}

async function drawsAMaze({ clicks, sees }) {
  await clicks("More", "Mazes", "Draw", "fill dots");
  await sees(/unsaved: My maze/);
}

test("a hidden tab pauses, and scores and settings outlast the page", () =>
  visit({}, async (player) => {
    const { page, clicks, sees, hides } = player;
    await clicks("More", "Settings", "Volume: previous", "Back", "Arcade", "Play");
    await sees(/score 70/);
    await hides();
    await sees(/PAUSED/);
    await page.reload();
    await sees(/WELCOME BACK/);
    await clicks("Not now", "More", "Settings", "Volume: previous");
    await sees(/Volume 50/);
    await clicks("Back", "Arcade", "More", "High scores");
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
    await first.stored();
    await first.page.evaluate(() => (IDBDatabase.prototype.transaction = () => {})); // A discarded tab writes no more.
    await first.page.close();

    const { sees, types, clicks } = await openTab();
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
      await other.types("ArrowRight");
      await other.sees(/Best 70/);
      await other.page.close();

      await player.page.evaluate(() => history.back());
      const state = "[window.isTheSamePage, document.querySelector('h1')?.textContent].join()";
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
    await first.clicks("More", "Settings", "Volume: previous", "Back");
    await second.clicks("More", "Settings");
    await second.types("ArrowDown ArrowDown ArrowDown");
    await second.sees(/Volume 60/);
    await second.clicks("Speed: previous", "Volume: previous");
    await second.sees(/Volume 50/);
    await second.clicks("Back");

    for (const tab of [first, second]) {
      await drawsAMaze(tab);
      await tab.clicks("save", "menu", "Close", "Back");
      await tab.sees(/^More/);
      await tab.stored();
      await second.page.bringToFront();
      await second.waits(200);
    }
    const files = await second.stored();
    assert.ok(files["/wakka/mazes/my-maze-2.maze"]);
    assert.equal(files["/wakka/settings.toml"], "format = 1\nvolume = 50\nspeed = 90\n");

    await second.types("Home ArrowRight");
    await first.page.bringToFront(); // A tab that is behind gets hardly any frames.
    await first.clicks("Arcade", "Play");
    await first.types("Enter");
    await first.sees(/score 70/);
    await first.clicks("pause", "Leave");
    await second.page.bringToFront();
    await second.sees(/Best 70/);
  }));

test("a game that is continued in a second tab closes in the first, and enters one score", () =>
  visit({}, async (first, openTab) => {
    await scores70(first);
    await first.types("Escape");
    await first.sees(/PAUSED/);
    await first.stored();
    const second = await openTab();
    await second.clicks("Continue");
    await second.page.keyboard.down("ArrowUp");
    await second.sees(/score 1\d\d/);
    await second.clicks("pause", "Leave");
    await second.sees(/The game is saved/);
    await first.page.bringToFront();
    await first.sees(/OPEN ELSEWHERE/);
    const paths = Object.keys(await first.stored());
    assert.equal(paths.filter((path) => path.endsWith(".score")).length, 1);
    assert.equal(paths.filter((path) => path.startsWith("/wakka/unfinished/")).length, 1);
  }));

test("a browser that is killed in a game has lost only seconds", () =>
  serve({}, async (url) => {
    const profile = mkdtempSync(join(tmpdir(), "wakka-profile-"));
    const start = async () => {
      const context = await chromium.launchPersistentContext(profile, launching);
      const page = await context.newPage();
      await page.goto(url);
      return [context, await playerOn(page)];
    };
    const [killed, before] = await start();
    await scores70(before);
    await before.waits(2500);
    await before.stored(); // A busy disk may still be at the write that has begun by now.
    execFileSync("pkill", ["-KILL", "-f", profile]);
    await killed.close();
    const [context, after] = await start();
    try {
      await after.sees(/WELCOME BACK. Continue Arcade 70/);
    } finally {
      await context.close();
      rmSync(profile, { recursive: true, force: true });
    }
  }));

test("with storage full nothing is called saved, a backup is offered, and the write is tried again", () =>
  serve({}, (url) =>
    visit({ url }, async (player) => {
      const { clicks, sees, session, stored, downloads } = player;
      const origin = new URL(url).origin;
      await session.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
      await drawsAMaze(player);
      await clicks("save");
      await sees(/unsaved: My maze.*could not be saved yet: there is no room left/);
      await clicks("menu");
      await sees(/NO ROOM LEFT/);
      assert.ok((await downloads(() => clicks("Back up now"))).includes("mazes/my-maze.maze"));
      assert.deepEqual(await stored(), {});
      await session.send("Storage.overrideQuotaForOrigin", { origin });
      await sees(/Saved in your library/);
      assert.ok((await stored())["/wakka/mazes/my-maze.maze"]);
    }),
  ));

test("it plays where storage is blocked, and says so", () => {
  const before = () => {
    for (const name of ["localStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("blocked", "SecurityError");
        },
      });
    }
  };
  return visit({ before }, async ({ types, sees }) => {
    await types("Enter Enter");
    await sees(/score 70.*not keeping/);
  });
});

test("a player with something to lose is told once that the browser may erase it, unless it promises not to", async () => {
  for (const lasts of [false, true]) {
    const before = `navigator.storage.persist = async () => ((window.wasAsked = true), ${lasts});`;
    await visit({ before }, async (player) => {
      const { page, clicks, waits, reads } = player;
      const isTold = async () => (await waits(300), /may erase/.test(await reads()));
      assert.deepEqual([await isTold(), await page.evaluate(() => window.wasAsked)], [false, undefined]);
      await scores70(player);
      await clicks("pause", "Leave");
      await player.sees(/is saved/);
      await clicks("Back");
      assert.deepEqual([await isTold(), await page.evaluate(() => window.wasAsked)], [!lasts, true]);
      await page.reload();
      await player.sees(/^Continue Arcade 70/);
      await player.types("ArrowRight");
      await player.sees(/Best 70/);
      assert.equal(await isTold(), false);
    });
  }
});

test("what an older tab writes to local storage after the move is kept beside what is there", () =>
  visit({}, async ({ page, sees, stored }) => {
    for (const text of ["first", "second", "second"]) {
      await page.evaluate((bytes) => localStorage.setItem("/wakka/mazes/a.maze", bytes), text);
      await page.reload();
      await sees(/Arcade/);
    }
    const files = await stored();
    assert.deepEqual([files["/wakka/mazes/a.maze"], files["/wakka/mazes/a-2.maze"], files["/wakka/mazes/a-3.maze"]], ["first", "second", undefined]);
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  }));

test("a database of version 2 opens", () => {
  const sample = readFileSync(pathOf("tests/samples/browser-storage-v2.json"), "utf8");
  const fill = ({ files, changes }) => {
    indexedDB.open("wakka", 1).onupgradeneeded = ({ target: { result: database } }) => {
      const [fileStore, changeStore] = [database.createObjectStore("files"), database.createObjectStore("changes", { autoIncrement: true })];
      for (const [path, text] of Object.entries(files)) fileStore.put(Uint8Array.from(text, (byte) => byte.charCodeAt(0)), path);
      for (const change of changes) changeStore.add(change);
    };
  };
  return visit({ before: `(${fill})(${sample})` }, async ({ clicks, sees }) => {
    await clicks("More", "Unfinished games", "Arcade: race");
    await sees(/your rival/);
  });
});
