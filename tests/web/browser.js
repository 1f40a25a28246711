// The built page in Chromium, worked as a player would work it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

import { readPage } from "./reading.js";

export const pathOf = (below) => fileURLToPath(new URL(`../../${below}`, import.meta.url));
export const pageUrl = new URL("../../build/web/index.html", import.meta.url).href;
export const wakka = (...words) => execFileSync(pathOf("build/release/wakka"), words, { encoding: "utf8" });
export const programNamed = (name) => execFileSync("sh", ["-c", `command -v ${name}`], { encoding: "utf8" }).trim();

export const desktop = { viewport: { width: 1280, height: 720 } };
export const phone = { viewport: { width: 390, height: 720 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const phoneOnItsSide = { ...phone, viewport: { width: 720, height: 390 } };

export const launching = {
  executablePath: process.env.CHROMIUM ?? programNamed("chromium"),
  args: ["--disable-gpu", "--disable-background-networking", "--no-proxy-server", "--host-resolver-rules=MAP wakka.test 127.0.0.1"],
  ignoreDefaultArgs: ["--disable-back-forward-cache"],
};
const browser = await chromium.launch(launching);
after(() => browser.close());

/** Serves the site on this machine while `use` runs, with one other page to leave for. */
export async function serve(headers, use, { redirectsTheIndex = false, elsewhere = "Elsewhere", editsTheIndex = (page) => page } = {}) {
  const types = { html: "text/html", js: "text/javascript", png: "image/png", webmanifest: "application/manifest+json" };
  const server = createServer((request, response) => {
    const name = request.url.slice(1) || "index.html";
    if (redirectsTheIndex && request.url === "/index.html") return response.writeHead(308, { location: "/" }).end();
    response.writeHead(200, { "content-type": types[name.split(".").pop()], ...headers });
    if (name === "index.html") return response.end(editsTheIndex(readFileSync(pathOf("build/web/site/index.html"), "utf8")));
    response.end(name === "elsewhere.html" ? `<link rel="icon" href="data:,">${elsewhere}` : readFileSync(pathOf(`build/web/site/${name}`)));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => (server.close(), server.closeAllConnections());
  try {
    return await use(`http://127.0.0.1:${server.address().port}/`, stop);
  } finally {
    stop();
  }
}

export async function playerOn(page) {
  const session = await page.context().newCDPSession(page);
  let last = [-99, -99];
  /** No person presses two different things in one place within a double tap's time, and the game ignores the second. */
  const aimsAt = async (name) => {
    const place = await player.finds(name);
    if (Math.hypot(place[0] - last[0], place[1] - last[1]) < 30) await player.waits(400);
    return (last = place);
  };
  const player = {
    page,
    session,
    reads: () => page.evaluate(readPage),
    /** Waits until what the page says matches. */
    async sees(pattern) {
      await page.waitForFunction(readPage, pattern.source).catch(async () => assert.match(await player.reads(), pattern));
    },
    /** By the game's own clock, which counts a long frame as a short one. */
    waits: (ms) =>
      page.evaluate(async (left) => {
        for (let then = performance.now(); left > 0; ) {
          const now = await new Promise(requestAnimationFrame);
          left -= now - then > 70 ? 16 : now - then;
          then = now;
        }
      }, ms),
    async types(keys) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    },
    /** A place on the control with the shortest name that begins so, which is scrolled into view. */
    async finds(name) {
      const place = await page.evaluate((start) => {
        const controls = [...document.querySelectorAll("[data-name]")];
        const [found] = controls.filter(({ dataset }) => dataset.name.startsWith(start)).sort((a, b) => a.dataset.name.length - b.dataset.name.length);
        if (!found) return `no "${start}" among ${controls.map(({ dataset }) => dataset.name)}`;
        found.scrollIntoView({ block: "nearest" });
        const { x, y, width, height } = found.getBoundingClientRect();
        return [x + Math.min(width / 2, 60), y + Math.min(height / 2, 30)];
      }, name);
      assert.ok(Array.isArray(place), place);
      return place;
    },
    async taps(...names) {
      for (const name of names) await page.touchscreen.tap(...(await aimsAt(name)));
    },
    async clicks(...names) {
      for (const name of names) await page.mouse.click(...(await aimsAt(name)));
    },
    /** Each finger is a place, and is told by its place in the list. */
    touches: (type, ...fingers) =>
      session.send("Input.dispatchTouchEvent", { type, touchPoints: fingers.map(([x, y], id) => ({ x, y, id })) }),
    /** A function among the points is awaited with the finger still down. */
    async swipes(...points) {
      for (const [step, point] of points.entries()) {
        await (typeof point === "function" ? point() : player.touches(step === 0 ? "touchStart" : "touchMove", point));
      }
      await player.touches("touchEnd");
    },
    drops: (name, bytes) =>
      page.evaluate(
        ([fileName, content]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([new Uint8Array(content)], fileName));
          dispatchEvent(new DragEvent("drop", { dataTransfer }));
        },
        [name, [...bytes]],
      ),
    /** As when the player goes to another app. */
    hides: () =>
      page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        delete document.hidden;
      }),
    /** The files that have reached the database, with a character for each byte. */
    stored: () =>
      page.evaluate(async () => {
        const resultOf = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
        const database = await resultOf(indexedDB.open("wakka"));
        const files = database.transaction("files").objectStore("files");
        const [paths, contents] = await Promise.all([resultOf(files.getAllKeys()), resultOf(files.getAll())]);
        database.close();
        return Object.fromEntries(paths.map((path, at) => [path, Array.from(contents[at], (byte) => String.fromCharCode(byte)).join("")]));
      }),
    /** The bytes of the file that `act` downloads. */
    async downloads(act) {
      const [download] = await Promise.all([page.waitForEvent("download"), act()]);
      return readFileSync(await download.path());
    },
  };
  await page.waitForSelector("main");
  return player;
}

/**
 * Runs `play` on a fresh profile, and fails on any console error but those that it `expects`, or on any request beyond the page's own site. Its second
 * argument opens another tab.
 */
export async function visit({ device = desktop, link = "", before, url = pageUrl, expects }, play) {
  const context = await browser.newContext(device);
  const trouble = [];
  const openTab = async (fragment = "") => {
    const page = await context.newPage();
    page.on("console", (message) => message.type() === "error" && !expects?.test(message.text()) && trouble.push(message.text()));
    page.on("pageerror", (error) => trouble.push(String(error)));
    page.on("request", (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(url) || trouble.push(request.url()));
    if (before) await page.addInitScript(before);
    await page.goto(url + fragment);
    return playerOn(page);
  };
  try {
    await play(await openTab(link), openTab);
    assert.deepEqual(trouble, []);
  } finally {
    await context.close();
  }
}
