// What the page of release 2 left in local storage opens whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { pathOf, visit } from "../web/browser.js";

const stored = JSON.parse(readFileSync(pathOf("tests/release-2/browser-storage.json"), "utf8"));
const before = `for (const each of Object.entries(${JSON.stringify(stored)})) localStorage.setItem(...each);`;

test("release 2's rescued work, settings, scores, stars and library", () =>
  visit({ before }, async (player) => {
    const { clicks, types, sees } = player;
    await sees(/WELCOME BACK/);
    await player.finds("Go on editing");
    await clicks("Not now", "More", "Settings", "Volume: next");
    await sees(/Volume/);
    await types("ArrowDown ArrowDown ArrowDown");
    await sees(/Colour blind on/);
    await clicks("Back", "Learn");
    await sees(/Stars 1 of/);
    await clicks("Back", "Arcade", "More", "High scores", "1 ADA");
    await types("End");
    await sees(/score 100,.*END/);
    await types("Escape");
    await clicks("Back", "Back", "More", "Mazes");
    for (const [shelf, name] of Object.entries({ Mazes: "Sample", Patterns: "pattern-v2", Series: "Three Rings" })) {
      await clicks(shelf, name);
      await player.finds("Rename");
      await types("Escape");
    }
    await clicks("Replays", "A friend");
    await types("End");
    await sees(/5,?060/);
    const now = await player.stored();
    for (const [key, value] of Object.entries(stored)) {
      // A game that is in another folder now has the same name there, and its label all but the mark of being unfinished.
      const places = [key, ...["unfinished", "recent"].map((folder) => key.replace(/(recent|practice)(?=\/)/, folder))];
      const place = places.find((each) => each in now);
      const expected = place === key ? value : value.replace("unfinished: true\n", "");
      if (!/\.toml$/.test(key) && !value.includes("rescued")) assert.equal(now[place], expected, key);
    }
  }));

test("release 2's daily result", () =>
  visit({ before: `${before} Date.now = () => ${Date.UTC(2026, 11, 31, 12)};` }, async ({ clicks, sees }) => {
    await clicks("Not now", "Daily game");
    await sees(/Your best 40/);
  }));

test("release 2's unfinished games of each mode go on", () =>
  visit({ before }, async ({ clicks, types, sees, page, reads }) => {
    const games = [
      ["Chomper 1", /Chomper, score 1,/],
      ["Arcade 100", /Arcade, score 100,/], // A race.
      ["Trail 40", /Trail, score 40,/], // Against a ghost bot.
      ["Pocket 190-0", /1UP runs, 190/],
      ["Trail 70", /Trail, score 70,/],
      ["Arcade 210", /score 210,.*1 of 12/],
      ["Chomper 10", /Chomper, score 10,/],
      ["Pocket 90", /Pocket, score 90,/],
      ["Arcade 210-0", /P1 runs, 210/],
    ];
    await clicks("Not now", "More", "Replays");
    for (const [name, standing] of games) {
      for (let rows = 0; !new RegExp(`${name} .*unfinished`).test(await reads()); ++rows) {
        assert.ok(rows < 40, name);
        await types("ArrowDown");
        await page.evaluate(() => new Promise(requestAnimationFrame));
      }
      await types("o");
      await clicks("Continue it");
      await sees(standing);
      await types("Escape");
      await clicks("Leave");
      await sees(/LIBRARY/);
    }
  }));
