import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { pathOf, phone, phoneOnItsSide, visit, wakka } from "./browser.js";

const games = ["arcade", "trail", "pocket", "chomper"];
const scoring = /score [1-9]/;

// One dot lies to the right, at a junction. The others are up from there, so only a turn reaches them, however late.
const junction = encodeURIComponent(String.raw`####\n##.#\n##.#\n##.#\n#P.#\n##_#\n####`);

async function turnsAtTheJunction({ page, reads, sees }, steer) {
  await sees(/score 0/);
  let first;
  await steer(async () => {
    await sees(scoring);
    first = (await reads()).match(/score \d+/)[0];
    await page.waitForTimeout(600);
    assert.match(await reads(), new RegExp(`${first}\\b`), "he turned by himself");
  });
  await sees(new RegExp(`(?!${first}\\b)${scoring.source}`));
}

for (const [row, game] of games.entries()) {
  const link = `#game=${game}&seed=1&maze=${junction}`;
  test(`${game} turns by keys`, () =>
    visit({ link }, async (player) => {
      await player.types("Enter Enter");
      await turnsAtTheJunction(player, async (arrives) => {
        await player.types("ArrowRight");
        await arrives();
        await player.types("ArrowUp");
      });
    }));

  test(`${game} turns by a swipe that bends`, () =>
    visit({ device: row % 2 ? phone : phoneOnItsSide, link }, async (player) => {
      await player.page.touchscreen.tap(200, 200);
      await turnsAtTheJunction(player, (arrives) => player.swipes([200, 200], [240, 200], arrives, [240, 160]));
    }));

  const startsUpwards = game === "trail"; // Its start has a wall on either side.
  test(`${game} plays by keys`, () =>
    visit({}, async ({ types, sees }) => {
      await types(`${"ArrowDown ".repeat(row)}Enter Enter Enter ${startsUpwards ? "ArrowUp" : "ArrowRight"}`);
      await sees(new RegExp(`${game}, ${scoring.source}`));
      await types("Escape");
      await sees(/PAUSED/);
    }));

  test(`${game} plays by touch`, () =>
    visit({ device: row % 2 ? phoneOnItsSide : phone, link: `#game=${game}&seed=1` }, async ({ page, swipes, sees }) => {
      await page.touchscreen.tap(200, 200);
      await sees(/score 0/);
      await swipes([200, 200], startsUpwards ? [200, 160] : [240, 200]);
      await sees(scoring);
      const box = await page.locator("canvas").boundingBox();
      const { width, height } = page.viewportSize();
      assert.ok(box.width <= width && box.height <= height && box.width > width - 4 && box.height > height - 4);
    }));
}

test("a pad starts and steers", () =>
  visit({ link: "#game=trail", before: () => (navigator.getGamepads = () => [window.pad ?? null]) }, async ({ page, sees }) => {
    await page.evaluate(() => (window.pad = { buttons: [{ pressed: true }], axes: [0, 0] }));
    await sees(/score 0/);
    await page.evaluate(() => (window.pad = { buttons: [], axes: [0.3, -0.9] }));
    await sees(scoring);
  }));

test("the signatures are the native ones", () =>
  visit({}, async ({ page }) => {
    const native = JSON.parse(readFileSync(pathOf("tests/signatures.json")));
    const ours = await page.evaluate((names) => createEngine().then((engine) => names.map((name) => engine.signature(name))), games);
    assert.deepEqual(ours, games.map((game) => native[game]));
  }));

test("a native replay plays here, and one made here verifies natively", () =>
  visit({}, async ({ page, types, sees, drops }) => {
    await drops("a.wakka", readFileSync(pathOf("tests/samples/random-maze-v1.wakka")));
    await sees(/Tick/);
    await types("End");
    const { score } = JSON.parse(wakka("replay", "verify", pathOf("tests/samples/random-maze-v1.wakka"), "--json"));
    await sees(new RegExp(`score ${score},.*END`));

    await types("Escape ArrowDown ArrowDown Enter Enter Enter");
    await sees(/score [3-9]0/);
    await types("Escape ArrowUp Enter Enter");
    await sees(/HIGH SCORES/);
    const download = page.waitForEvent("download");
    await types("Enter o Enter");
    assert.match(wakka("replay", "verify", await (await download).path()), /^Verified: pocket/);
  }));

test("a hidden tab pauses, and scores and settings outlast the page", () =>
  visit({}, async ({ page, types, sees }) => {
    await types("ArrowUp Enter ArrowDown ArrowDown ArrowLeft Escape ArrowDown Enter Enter Enter");
    await sees(/score 70/);
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await sees(/PAUSED/);
    await page.reload();
    await sees(/Arcade/);
    await types("ArrowUp Enter ArrowDown ArrowDown");
    await sees(/Volume 60/);
    await types("Escape ArrowUp Enter ArrowDown");
    await sees(/1 --- 70/);
  }));

test("it plays where storage is blocked", () => {
  const before = () =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("blocked", "SecurityError");
      },
    });
  return visit({ before }, async ({ types, sees }) => {
    await types("Enter Enter Enter");
    await sees(/score 70.*not keeping/);
  });
});

test("a link carries a maze, and its name stays text", () => {
  const maze = encodeURIComponent(String.raw`name: <img src=x>\n#####\n#..P#\n#####`);
  return visit({ link: `#game=pocket&seed=5&maze=${maze}` }, async ({ page, types, sees }) => {
    await types("o ArrowDown ArrowDown");
    await sees(/Maze <img src=x>/);
    await types("ArrowUp ArrowUp ArrowUp Enter");
    assert.match(page.url(), /game=pocket.*seed=5.*maze=.*img/);
    assert.equal(await page.locator("img").count(), 0);
    await page.evaluate(() => (location.hash = "game=pong"));
    await sees(/cannot be opened: there is no game 'pong'/);
  });
});

test("the editor draws under a finger", () =>
  visit({ device: phone }, async ({ types, swipes, sees }) => {
    await types("ArrowUp ArrowUp ArrowUp ArrowUp Enter Enter");
    await sees(/My maze {2}21x21/);
    await swipes([150, 80], [150, 140]);
    await sees(/My maze\* /);
  }));

test("the page is under 1.5 MB compressed", () => assert.ok(gzipSync(readFileSync(pathOf("build/web/index.html"))).length < 1.5e6));
