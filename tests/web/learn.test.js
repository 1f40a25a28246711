// Lessons, the coach, the daily game and races, on a phone and between two people.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { pathOf, phone, visit, wakka } from "./browser.js";

test("a lesson is played with a finger, and its star shows in another tab", () =>
  visit({ device: phone }, async ({ taps, sees, swipes }, openTab) => {
    await taps("Learn", "19.", "Watch");
    await sees(/The left half is as ever/);
    await taps("skip");
    await sees(/Swipe to start/);
    await swipes([100, 300], [200, 300]);
    await sees(/Stars: 1 of 3/);
    const other = await openTab();
    await other.taps("Learn");
    await other.sees(/Stars 1 of/);
  }));

test("the coach says on a phone what the program prints, and offers a try", () =>
  visit({ device: phone }, async ({ drops, taps, sees }) => {
    const replay = pathOf("build/web/caught.wakka");
    wakka("run", "--bot", "random", "--seed", "1", "--record", replay);
    const [, reason, verdict] = wakka("replay", "review", replay).split(/\n */);
    assert.match(verdict, /^Your last chance/);
    await drops("a.wakka", readFileSync(replay));
    await sees(/tick/);
    await taps("more", "Ask the coach");
    await sees(new RegExp(`Death 1 ${reason} ${verdict}`));
    await taps("Death 1");
    await sees(new RegExp(`${verdict} How you were caught`));
    await taps("try it");
    await sees(/Can you find the way out/);
  }));

test("a daily game goes to a friend, with a name and a line of text, and can be raced", async () => {
  let link;
  const before = () => (navigator.share = async (what) => (window.shared = what));
  await visit({ device: phone, before }, async ({ page, taps, sees, swipes }) => {
    await taps("Daily game", "Play");
    await swipes([200, 300], [100, 300]);
    await sees(/score [1-9]/);
    await taps("pause", "Leave this game", "Challenge a friend");
    await page.keyboard.insertText("Zoë <b>");
    await taps("done");
    const { text, url } = await page.evaluate(() => window.shared);
    assert.match(text, /^Wakka, the daily game of .*: I scored [1-9]/);
    link = new URL(url).hash;
  });
  assert.match(link, /^#v=5&.*&p=.*&end$/);
  await visit({ device: phone, link }, async ({ taps, sees }) => {
    await sees(/Zoë <b> SCORED\. [1-9].*not who played it/);
    await taps("Race it");
    await sees(/left\. .* Zoë <b>/);
  });
});
