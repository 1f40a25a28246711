// The built page in Chromium, worked as a player would work it.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { after } from "node:test";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

export const pathOf = (below) => fileURLToPath(new URL(`../../${below}`, import.meta.url));
export const pageUrl = new URL("../../build/web/index.html", import.meta.url).href;
export const wakka = (...words) => execFileSync(pathOf("build/release/wakka"), words, { encoding: "utf8" });

export const desktop = { viewport: { width: 1280, height: 720 } };
export const phone = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 3, hasTouch: true, isMobile: true };
export const phoneOnItsSide = { ...phone, viewport: { width: 844, height: 390 } };

const executablePath = process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-background-networking"] });
after(() => browser.close());

/** Runs `play` on a fresh profile, and fails on any console error or any request beyond the page itself. */
export async function visit({ device = desktop, link = "", before }, play) {
  const context = await browser.newContext(device);
  const page = await context.newPage();
  const trouble = [];
  page.on("console", (message) => message.type() === "error" && trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(String(error)));
  page.on("request", (request) => /^(data|blob):/.test(request.url()) || request.url().startsWith(pageUrl) || trouble.push(request.url()));
  if (before) await page.addInitScript(before);
  await page.goto(pageUrl + link);
  const touches = await context.newCDPSession(page);
  const player = {
    page,
    reads: () => page.getAttribute("canvas", "aria-label"),
    /** Waits until the screen's description matches. */
    async sees(pattern) {
      const matches = (source) => new RegExp(source).test(document.querySelector("canvas").ariaLabel);
      await page.waitForFunction(matches, pattern.source).catch(async () => assert.match(await player.reads(), pattern));
    },
    async types(keys) {
      for (const key of keys.split(" ")) await page.keyboard.press(key);
    },
    /** A function among the points is awaited with the finger still down. */
    async swipes(...points) {
      for (const [step, point] of points.entries()) {
        if (typeof point === "function") {
          await point();
          continue;
        }
        const [x, y] = point;
        await touches.send("Input.dispatchTouchEvent", { type: step === 0 ? "touchStart" : "touchMove", touchPoints: [{ x, y }] });
      }
      await touches.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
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
  };
  try {
    await player.sees(/^(?!Loading)/);
    await play(player);
    assert.deepEqual(trouble, []);
  } finally {
    await context.close();
  }
}
