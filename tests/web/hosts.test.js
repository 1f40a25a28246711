// What some hosts and phones do to a page.

import assert from "node:assert/strict";
import { test } from "node:test";

import { phone, serve, visit } from "./browser.js";

test("a second visit works where index.html is redirected to its folder", () =>
  serve(
    {},
    (url, stopServing) =>
      visit({ url }, async ({ page }, openTab) => {
        await page.waitForFunction(() => navigator.serviceWorker.controller && document.querySelector("link[rel=manifest]"));
        await (await openTab()).sees(/Arcade/);
        stopServing();
        await (await openTab()).sees(/Arcade/);
      }),
    { redirectsTheIndex: true },
  ));

test("where the clipboard is refused the link is shown and selected, and it opens", () => {
  const before = () => (navigator.clipboard.writeText = () => Promise.reject(new DOMException("", "NotAllowedError")));
  return visit({ before, link: "#game=trail&seed=77" }, async ({ page, clicks, sees }, openTab) => {
    await clicks("More", "Options", "Make a link");
    await sees(/YOUR LINK/);
    const selected = await page.evaluate(() => getSelection().toString());
    const friend = await openTab(new URL(selected).hash);
    await friend.sees(/^TRAIL/);
    await friend.clicks("More");
    await friend.sees(/Seed 77/);
  });
});

/** Runs in the page. Its sound device has a clock that only the test moves. */
function fakeSound() {
  window.devices = [];
  window.AudioContext = class {
    state = "running";
    currentTime = 0;
    baseLatency = 0.093;
    queuedUntil = 0;
    constructor() {
      window.devices.push(this);
    }
    createBuffer = (numberOfChannels, length, sampleRate) => new AudioBuffer({ numberOfChannels, length, sampleRate });
    resume = async () => {};
    close = async () => (this.state = "closed");
  };
  window.AudioBufferSourceNode = function (device, { buffer }) {
    return { connect() {}, start: (when) => (device.queuedUntil = when + buffer.duration) };
  };
}

test("sound is queued further ahead than a slow device takes at a time", () =>
  visit({ before: fakeSound }, async ({ page, types, waits }) => {
    await types("Enter");
    for (let gulp = 0; gulp < 5; ++gulp) {
      await waits(40);
      assert.ok(await page.evaluate(([device] = window.devices) => (device.currentTime += device.baseLatency) < device.queuedUntil));
    }
  }));

test("a sound device that is frozen after a switch of apps is replaced at the next press", () =>
  visit({ before: fakeSound }, async ({ page, types, waits, hides }) => {
    await types("Enter");
    await hides();
    await waits(200);
    await types("ArrowDown");
    await waits(40);
    assert.deepEqual(await page.evaluate(() => window.devices.map(({ state, queuedUntil }) => [state, queuedUntil > 0])), [
      ["closed", true],
      ["running", true],
    ]);
  }));

test("an iPad is told of silent mode, and is not offered the full screen that a swipe would leave", () => {
  const userAgent = "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) AppleWebKit/605.1.15 Version/17.4 Safari/605.1.15";
  const before = () => Object.defineProperty(navigator, "maxTouchPoints", { value: 5 });
  return visit({ device: { ...phone, userAgent }, before }, async ({ page, taps }) => {
    await taps("More", "Settings");
    const words = await page.textContent("main");
    assert.match(words, /silent mode/i);
    assert.doesNotMatch(words, /Fullscreen/);
  });
});

test("the screen stays awake only while something plays", () => {
  const before = () => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (++window.locks, { release: () => --window.locks });
  };
  return visit({ before }, async ({ page, types, waits }) => {
    const locksAfter = (keys) => types(keys).then(() => waits(100)).then(() => page.evaluate("locks"));
    assert.deepEqual([await locksAfter("ArrowRight Enter"), await locksAfter("Enter Enter"), await locksAfter("Escape")], [0, 1, 0]);
  });
});

test("a link comes before the offer to go on with what another tab has open", () =>
  visit({}, async ({ clicks, sees, stored, types, waits }, openTab) => {
    await clicks("Arcade", "Play");
    await sees(/score 70/);
    await types("Escape");
    for (let tries = 0; !Object.values(await stored()).join().includes("rescued"); ++tries) await waits(tries < 300 ? 100 : assert.fail("nothing was rescued"));
    const linked = await openTab("#game=trail&seed=4");
    await linked.sees(/^TRAIL/);
    await linked.clicks("More");
    await linked.sees(/Seed 4/);
    await (await openTab()).sees(/WELCOME BACK/);
  }));

test("a publisher sets the title, the first game and the address of links, and a visitor who returns sees a change", () => {
  const settings = { '<title>Wakka': "<title>Maze & Club", '"wakka-game" content="': "$&Pocket", '"wakka-address" content="': "$&example.org/club/" };
  const editsTheIndex = (page) => Object.entries(settings).reduce((edited, [old, text]) => edited.replace(old, text), page);
  const before = () => (navigator.clipboard.writeText = async (text) => (window.copied = text));
  const look = async ({ page, sees, clicks }, openTab) => {
    await sees(/^POCKET/);
    assert.equal(await page.title(), "POCKET - Maze & Club");
    await clicks("More", "Options", "Make a link");
    assert.match(await page.evaluate(() => window.copied), /^https:\/\/example\.org\/club\/#v=2&game=pocket/);
    await (await openTab("#game=trail")).sees(/^TRAIL/);

    await page.waitForFunction(() => navigator.serviceWorker.controller);
    settings['"wakka-game" content="'] = "$&https://example.org/#game=chomper";
    await openTab();
    const returning = await openTab();
    await returning.sees(/^CHOMPER/);
    await returning.types("Escape");
    await returning.sees(/^Play Arcade/);
  };
  return serve({}, (url) => visit({ url, before }, look), { editsTheIndex });
});
