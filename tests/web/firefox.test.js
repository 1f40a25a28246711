import assert from "node:assert/strict";
import { test } from "node:test";

import puppeteer from "puppeteer-core";

import { pageUrl, programNamed } from "./browser.js";
import { countWallPixels } from "./looking.js";
import { readPage } from "./reading.js";

test("Firefox plays a game, and has it after a reload", async () => {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX ?? programNamed("firefox-esr") });
  try {
    const page = await browser.newPage();
    const trouble = [];
    page.on("pageerror", (error) => trouble.push(String(error)));
    const sees = (source) => page.waitForFunction(readPage, {}, source);
    await page.goto(pageUrl);
    await sees("Arcade");
    for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
    await sees("score 70");
    assert.ok((await page.evaluate(countWallPixels)) > 5000);
    await page.reload();
    await sees("Continue Arcade 70");
    assert.deepEqual(trouble, []);
  } finally {
    await browser.close();
  }
});
