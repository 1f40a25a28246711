import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";

import { pathOf, phone, visit } from "./browser.js";

const pasted = (name) => readFileSync(pathOf(`tests/maze/pasted/${name}`), "utf8");
const tmx = (tiles) => `<map tilewidth="8"><layer width="5" height="3"><data encoding="csv">${tiles}</data></layer></map>`;

test("a grid that is pasted with the keys is furnished, kept, and there in another tab", () =>
  visit({}, async ({ page, clicks, sees }, openTab) => {
    await page.evaluate((text) => {
      const field = document.body.appendChild(Object.assign(document.createElement("textarea"), { value: text }));
      field.select();
      document.execCommand("copy");
      field.remove();
    }, pasted("nested.js.txt"));
    await page.keyboard.press("Control+v");
    await sees(/88 dots, 4 energizers, 0 ghosts/);
    await clicks("Add starts", "Keep it");
    await sees(/Play it in Arcade/);
    const other = await openTab();
    await other.clicks("More", "Mazes", "Pasted", "Play it in Trail");
    await other.sees(/Maze Pasted/);
  }));

test("on a phone, the library pastes from the clipboard and a tap changes a sign", () => {
  const before = `navigator.clipboard.readText = async () => ${JSON.stringify(pasted("digits.txt"))}`;
  return visit({ device: phone, before }, async ({ taps, sees }) => {
    await taps("More", "Mazes", "paste a maze");
    await sees(/88 dots/);
    await taps("3 (4)", "Dot");
    await sees(/92 dots, 0 energizers/);
  });
});

test("Tiled's maps are read here too, and a damaged one says so", () =>
  visit({}, async ({ page, drops, sees }) => {
    await drops("a.json", Buffer.from(pasted("tiled.json")));
    await sees(/88 dots, 4 energizers/);
    await drops("a.tmx", Buffer.from(tmx("1,1,1,1,1,1,2,2,2,1,1,1,1,1,1")));
    await sees(/ 3 dots/);
    for (const name of readdirSync(pathOf("tests/maze/tiled"))) {
      await drops(name, readFileSync(pathOf(`tests/maze/tiled/${name}`)));
      await sees(/ 8 dots/);
      await page.keyboard.press("Escape");
      await sees(/ 3 dots/);
    }
    const zstd = readFileSync(pathOf("tests/maze/tiled/zstd.tmx"), "utf8");
    await drops("c.tmx", Buffer.from(zstd.replaceAll('height="5"', 'height="4"')));
    await sees(/c.tmx: .*zstd data is damaged/);
    await drops("b.tmx", Buffer.from(tmx("1").slice(0, -3)));
    await sees(/b.tmx: .*XML is damaged/);
  }));

test("a link to the tour is short, and one to any series carries it", () =>
  visit({ link: "#game=trail&maze=tour" }, async ({ page, clicks, sees }, openTab) => {
    await sees(/Series The Tour/);
    await clicks("More", "Options", "Make a link");
    await page.waitForURL(/#v=4&.*maze=tour&end$/);
    assert.ok(new URL(page.url()).hash.length < 100);
    const friend = await openTab(`#${readFileSync(pathOf("tests/samples/link-v4.txt"), "utf8").trim()}`);
    await friend.sees(/Series Three Rings/);
  }));
