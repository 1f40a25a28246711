// Two seats through the page.

import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { phoneOnItsSide, visit, wakka } from "./browser.js";

/** What the runner and the first ghost were pushed to in the first round, by the replay that the page has stored. */
async function sticksPlayed({ hides, stored }) {
  await hides();
  const [, bytes] = Object.entries(await stored()).find(([key]) => key.endsWith(".wakka"));
  const [replay, trace] = ["match.wakka", "match.tsv"].map((name) => join(mkdtempSync(join(tmpdir(), "wakka-")), name));
  writeFileSync(replay, Buffer.from(bytes, "latin1"));
  wakka("replay", "export", replay, "--output", trace);
  const [names, ...rows] = readFileSync(trace, "utf8")
    .match(/^[^#\n].*/gm)
    .map((line) => line.split("\t"));
  const firstRound = rows.filter((row) => row[names.indexOf("runner")] === "1");
  return ["stick", "stick1"].map((name) => [...new Set(firstRound.map((row) => row[names.indexOf(name)]))].join("").replace("-", ""));
}

test("arrows and WASD are two seats", () =>
  visit({}, async (player) => {
    await player.clicks("Multiplayer");
    await player.types("ArrowLeft a");
    await player.sees(/P1 Arrows\. P2 WASD/);
    await player.types("Enter ArrowRight w");
    await player.sees(/P1 runs, [1-9]/);
    assert.deepEqual(await sticksPlayed(player), ["R", "U"]);
  }));

test("two fingers at once steer from the two halves of a phone", () =>
  visit({ device: phoneOnItsSide }, async (player) => {
    await player.taps("Multiplayer", "Left half", "Right half", "Start");
    await player.sees(/P1 RUNS/);
    await player.touches("touchStart", [100, 250], [620, 250]);
    await player.touches("touchMove", [160, 250], [620, 190]);
    await player.touches("touchEnd");
    await player.sees(/P1 runs, [1-9]/);
    assert.deepEqual(await sticksPlayed(player), ["R", "U"]);
  }));

test("each pad is a seat, and losing one pauses the game", () => {
  const before = () => (navigator.getGamepads = () => window.pads ?? []);
  return visit({ before }, async (player) => {
    // The page reads pads once a frame, so a click in the same frame would come before their change.
    const pushes = (...axes) =>
      player.page.evaluate(async (all) => {
        window.pads = all.map((each) => ({ mapping: "standard", buttons: [], axes: each }));
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      }, axes);
    await player.clicks("Multiplayer");
    await pushes([-1, 0], [-1, 0]);
    await player.sees(/P1 Pad 1\. P2 Pad 2/);
    await pushes([0, 0], [0, 0]);
    await player.clicks("Start");
    await player.sees(/P1 RUNS/);
    await pushes([1, 0], [0, -1]);
    await player.sees(/P1 runs, [1-9]/);
    await player.page.evaluate(() => {
      window.pads[1] = null;
      dispatchEvent(Object.assign(new Event("gamepaddisconnected"), { gamepad: { index: 1 } }));
    });
    await player.sees(/PAUSED.*Player 2's pad is gone/);
    assert.deepEqual(await sticksPlayed(player), ["R", "U"]);
  });
});
