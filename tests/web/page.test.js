import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { pathOf, phone, phoneOnItsSide, serve, visit, wakka } from "./browser.js";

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
      await player.taps("Play");
      await turnsAtTheJunction(player, (arrives) => player.swipes([200, 200], [240, 200], arrives, [240, 160]));
    }));

  const startsUpwards = game === "trail"; // Its start has a wall on either side.
  test(`${game} plays by keys`, () =>
    visit({}, async ({ types, sees }) => {
      await types(`${"ArrowDown ".repeat(2 + row)}Enter Enter Enter ${startsUpwards ? "ArrowUp" : "ArrowRight"}`);
      await sees(new RegExp(`${game[0].toUpperCase()}${game.slice(1)}, ${scoring.source}`));
      await types("Escape");
      await sees(/PAUSED/);
    }));

  test(`${game} plays by touch`, () =>
    visit({ device: row % 2 ? phoneOnItsSide : phone, link: `#game=${game}&seed=1` }, async ({ page, swipes, sees, taps }) => {
      await taps("Play");
      await sees(/score 0/);
      await swipes([200, 200], startsUpwards ? [200, 160] : [240, 200]);
      await sees(scoring);
      const box = await page.locator("main").boundingBox();
      const { width, height } = page.viewportSize();
      assert.ok(box.width <= width && box.height <= height && box.width > width - 4 && box.height > height - 4);
    }));
}

test("a pad starts, steers and has sound, whatever another device's axes say", () => {
  const before = () => {
    const pedals = { mapping: "", buttons: [], axes: [-1, 1] };
    navigator.getGamepads = () => [pedals, window.pad ?? null];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      window.heard ||= this.buffer.getChannelData(0).some((sample) => sample !== 0);
      start.call(this, when);
    };
  };
  return visit({ link: "#game=trail", before }, async ({ page, sees }) => {
    await page.evaluate(() => (window.pad = { mapping: "standard", buttons: [{ pressed: true }], axes: [0, 0] }));
    await sees(/score 0/);
    await page.evaluate(() => (window.pad = { mapping: "standard", buttons: [], axes: [0.3, -0.9] }));
    await sees(scoring);
    await page.waitForFunction(() => window.heard);
  });
});

test("it plays where pads are forbidden", () =>
  serve({ "permissions-policy": "gamepad=()" }, (url) =>
    visit({ url }, async ({ types, sees }) => {
      await types("Enter Enter");
      await sees(/score 70/);
    }),
  ));

test("a game begins with READY", () =>
  visit({ device: phone, link: "#game=arcade" }, async ({ taps, sees }) => {
    await taps("Play");
    await sees(/score 0.*Swipe to steer/);
  }));

test("symbols are what a German keyboard types", () =>
  visit({}, async ({ page, clicks, sees }) => {
    await clicks("More", "Practice", "Start");
    await page.evaluate(() => dispatchEvent(new KeyboardEvent("keydown", { key: "=", code: "Digit0", shiftKey: true })));
    await sees(/Tick \d+, x2/);
  }));

test("the full-screen setting follows the browser", () =>
  visit({}, async ({ page, clicks, sees }) => {
    await clicks("More", "Settings", "Fullscreen");
    await page.waitForFunction(() => document.fullscreenElement);
    await sees(/Fullscreen on/);
    await page.evaluate(() => document.exitFullscreen());
    await sees(/Fullscreen off/);
  }));

test("a swipe steers while another finger rests", () =>
  visit({ device: phone, link: `#game=chomper&maze=${junction}` }, async ({ taps, touches, sees }) => {
    await taps("Play");
    await sees(/Swipe to start/);
    await touches("touchStart", [40, 680]);
    await touches("touchStart", [40, 680], [200, 600]);
    await touches("touchMove", [40, 680], [240, 600]);
    await sees(scoring);
  }));

test("the thumb pad steers and shows what it remembers, and a death vibrates", () => {
  const before = () => (navigator.vibrate = () => (window.hasVibrated = true));
  return visit({ device: phone, link: "#game=arcade&lives=1&level=21", before }, async ({ page, taps, sees }) => {
    await taps("Play");
    await sees(/score 70/);
    const { x, y, width, height } = await page.locator("[data-block=pad] span").first().boundingBox();
    const maze = await page.locator(".stage canvas").first().boundingBox();
    assert.ok(Math.min(width, height) >= 44 && y + height <= phone.viewport.height && maze.width > 385);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForSelector("[data-block=pad] span:first-child:is(.pressed, .remembered)");
    await page.touchscreen.tap(phone.viewport.width / 2, y + height - 10);
    await sees(/score (?!70)/);
    await page.waitForFunction(() => window.hasVibrated);
  });
});

test("a new best is celebrated with confetti", () => {
  const corridor = encodeURIComponent(String.raw`##############\n#.P........G.#\n##############`);
  return visit({ link: `#game=arcade&lives=1&maze=${corridor}` }, async ({ page, clicks, types, sees }) => {
    for (const way of ["ArrowLeft", "ArrowRight"]) {
      await clicks("Play");
      await types(`Enter ${way}`);
      await sees(/Play again/);
    }
    assert.equal(await page.textContent("[data-block=award]"), "A new best!");
    assert.equal(await page.locator(".confetti").count(), 1);
  });
});

test("the picture that the page names for previews is in the site", () =>
  visit({}, async ({ page }) => {
    const picture = readFileSync(pathOf(`build/web/site/${await page.getAttribute("meta[property='og:image']", "content")}`));
    assert.deepEqual([picture.readUInt32BE(16), picture.readUInt32BE(20)], [1200, 630]);
  }));

test("the signatures are the native ones", () =>
  visit({}, async ({ page }) => {
    const native = JSON.parse(readFileSync(pathOf("tests/signatures.json")));
    const ours = await page.evaluate((names) => createEngine().then((engine) => names.map((name) => engine.signature(name))), games);
    assert.deepEqual(ours, games.map((game) => native[game]));
  }));

test("a native replay plays here, and one made here verifies natively", () =>
  visit({}, async ({ page, types, clicks, sees, drops }) => {
    await drops("a.wakka", readFileSync(pathOf("tests/samples/random-maze-v1.wakka")));
    await sees(/tick/);
    await types("End");
    const { score } = JSON.parse(wakka("replay", "verify", pathOf("tests/samples/random-maze-v1.wakka"), "--json"));
    await sees(new RegExp(`score ${score},.*END`));

    await types("Escape ArrowDown ArrowDown ArrowDown ArrowDown Enter Enter Enter");
    await sees(/score [3-9]0/);
    const download = page.waitForEvent("download");
    await clicks("pause", "Leave", "More", "High scores", "1 ---", "more", "Download");
    assert.match(wakka("replay", "verify", await (await download).path()), /^Verified: pocket/);
  }));

test("a link carries a maze, and its name stays text", () => {
  const maze = encodeURIComponent(String.raw`name: <img src=x>\n#####\n#..P#\n#####`);
  return visit({ link: `#game=pocket&seed=5&maze=${maze}` }, async ({ page, clicks, sees }) => {
    await sees(/Maze <img src=x>/);
    await clicks("More");
    await sees(/Seed 5/);
    await clicks("Options", "Make a link");
    await page.waitForURL(/game=pocket.*seed=5.*m=/);
    assert.equal(await page.locator("img").count(), 0);
    await page.goto(page.url().slice(0, -20));
    await sees(/cut short/);
    await page.evaluate(() => (location.hash = "game=pong"));
    await sees(/cannot be opened: there is no game 'pong'/);
  });
});

test("a link leaves the address once its reader is back at the menu", () =>
  visit({ link: "#game=trail&seed=4" }, async ({ page, clicks, sees }) => {
    await clicks("More");
    await sees(/Seed 4/);
    await clicks("Back");
    await sees(/^TRAIL/);
    await clicks("Back");
    await page.waitForFunction(() => location.hash === "");
  }));

test("a phone draws a maze, and names it with its own keyboard in any script", () =>
  visit({ device: phone }, async ({ page, taps, swipes, sees, stored }) => {
    await taps("More", "Mazes", "Draw");
    await sees(/Tool: Wall\. 21x21: My maze/);
    await swipes([150, 120], [150, 180]);
    await sees(/unsaved: My maze/);
    await taps("menu", "Name");
    assert.equal(await page.evaluate(() => document.activeElement.tagName), "INPUT");
    await page.keyboard.insertText("迷宫 Château");
    await taps("done", "Save");
    await sees(/21x21: 迷宫 Château.*Saved/);
    assert.deepEqual(Object.keys(await stored()), ["/wakka/mazes/迷宫-château.maze"]);
  }));

test("a phone tries the book's pattern, leaves it, and goes back with a tap", () =>
  visit({ device: phone }, async ({ taps, swipes, sees }) => {
    await taps("More", "Practice", "Pattern book");
    await sees(/PATTERN BOOK/);
    await taps("Try it");
    await sees(/score 0/);
    await swipes([200, 200], [200, 160]);
    await sees(/Off the route\. Tap to go back/);
    await taps("go back");
    await sees(/^(?!.*Off the route)/);
  }));

test("the page can be installed, and then works with no network", () =>
  serve({}, (url, stopServing) =>
    visit({ url }, async ({ page, session }, openTab) => {
      await page.waitForFunction(() => navigator.serviceWorker.controller && document.querySelector("link[rel=manifest]"));
      const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
      assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
      stopServing();
      const { types, sees } = await openTab("#game=arcade");
      await types("Enter Enter");
      await sees(/score 70/);
    }),
  ));

test("the first visit loads at most 1.5 MB, compressed", () => {
  const sizes = readdirSync(pathOf("build/web/site")).map((name) => gzipSync(readFileSync(pathOf(`build/web/site/${name}`))).length);
  assert.ok(sizes.length === 6 && sizes.reduce((sum, size) => sum + size) < 1.5e6);
});
