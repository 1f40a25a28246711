// Lessons, the daily game and races, on a phone and between two people.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone, visit } from "./browser.js";

test("a lesson is played with a finger, and its star shows in another tab", () =>
  visit({ device: phone }, async ({ taps, sees, swipes }, openTab) => {
    await taps("Learn", "18.", "Watch");
    await sees(/The left half is as ever/);
    await taps("skip");
    await sees(/Swipe to start/);
    await swipes([100, 300], [200, 300]);
    await sees(/1 star\./);
    const other = await openTab();
    await other.taps("Learn");
    await other.sees(/Stars 1 of/);
  }));

test("a daily game goes to a friend as a link, who can race it", async () => {
  let link;
  const before = () => (navigator.share = async ({ url }) => (window.shared = url));
  await visit({ device: phone, before }, async ({ page, taps, sees, swipes }) => {
    await taps("Daily game", "Play");
    await swipes([200, 300], [100, 300]);
    await sees(/score [1-9]/);
    await taps("pause", "Leave this game", "Challenge a friend");
    link = new URL(await page.evaluate(() => window.shared)).hash;
  });
  assert.match(link, /^#v=3&.*&play=.*&end$/);
  await visit({ device: phone, link }, async ({ taps, sees }) => {
    await sees(/A CHALLENGE\. [1-9]/);
    await taps("Race it");
    await sees(/left\. .* your rival/);
  });
});
