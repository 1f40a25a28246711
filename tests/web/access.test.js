// The page for those who use a keyboard, a pad, a screen reader, one switch or another language.

import assert from "node:assert/strict";
import { test } from "node:test";

import { desktop, phone, serve, visit } from "./browser.js";
import { reach, screens, showsAt } from "./screens.js";

const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);

test("Tab goes through a menu's rows, Enter takes the one that it is on, and the focus comes back", () =>
  visit({}, async ({ page, types, sees }) => {
    await types("Tab Tab Tab");
    assert.equal(await focused(page), "Trail");
    await types("Enter");
    await sees(/^TRAIL/);
    assert.equal(await page.title(), "TRAIL - Wakka");
    await types("Shift+Tab");
    assert.equal(await focused(page), "Back");
    await types("Enter");
    await sees(/^Trail /);
    assert.equal(await focused(page), "Trail");
  }));

test("Tab leaves a frame, from a menu and from a game", () =>
  serve(
    {},
    (url) =>
      visit({ url }, async ({ page, types }) => {
        await page.goto(`${url}elsewhere.html`);
        const frame = page.frameLocator("iframe");
        const tabsOut = async () => {
          for (let presses = 0; (await focused(page)) !== "after"; ++presses) {
            assert.ok(presses < 30);
            await types("Tab");
          }
        };
        await frame.getByRole("button", { name: /^Arcade/ }).click();
        await tabsOut();
        await frame.getByRole("button", { name: "Play", exact: true }).click({ position: { x: 1, y: 1 }, delay: 400 });
        await frame.getByRole("application").waitFor();
        await tabsOut();
      }),
    { elsewhere: `<iframe src="/" width="900" height="600"></iframe><button>after</button>` },
  ));

test("a pad goes down a list that is longer than the screen, and changes a setting", () => {
  const before = () => (navigator.getGamepads = () => [{ mapping: "standard", axes: [], buttons: Array.from({ length: 16 }, (_, at) => ({ pressed: at === window.held })) }]);
  return visit({ before, device: { viewport: { width: 740, height: 330 } } }, async ({ page, sees, waits, reads }) => {
    const [a, b, up, down] = [0, 1, 12, 13];
    const presses = async (button) => {
      for (const held of [button, -1]) await page.evaluate((number) => (window.held = number), held).then(() => waits(30));
    };
    for (const button of [up, a, a]) await presses(button);
    for (let rows = 0; !/Wait at junctions/.test(await reads()); ++rows) await presses(rows < 20 ? down : assert.fail());
    const { y, height } = await page.locator(".chosen").boundingBox();
    assert.ok(y >= 0 && y + height <= 331);
    await presses(a);
    await sees(/Wait at junctions on/);
    await presses(b);
    await sees(/^More/);
  });
});

test("a lesson's words can be selected", () =>
  visit({}, async ({ page, clicks }) => {
    await clicks("Learn", "4.");
    await page.locator("[data-block=prose] p").first().click({ clickCount: 3 });
    assert.match(await page.evaluate(() => getSelection().toString()), /^Pinky aims four tiles/);
  }));

for (const name of ["play", "replay", "teaching", "practice", "waiting"]) {
  test(`a sideways phone gives the maze its full height: ${name}`, () =>
    visit({ ...screens[name], device: phone }, async (player) => {
      await reach(player, screens[name]);
      await showsAt(player, { width: 740, height: 330, byTouch: true });
      assert.ok((await player.page.locator(".stage canvas").first().boundingBox()).height >= 325);
    }));
}

test("with reduced motion the first screen stands still", async () => {
  for (const [reducedMotion, isStill] of Object.entries({ reduce: true, "no-preference": false })) {
    await visit({ device: { ...desktop, reducedMotion } }, async ({ page, waits }) => {
      const pictures = () => waits(500).then(() => page.$$eval("canvas", (all) => all.map((canvas) => canvas.toDataURL()).join()));
      assert.equal((await pictures()) === (await pictures()), isStill);
    });
  }
});

test("with forced colours the chosen row is outlined, and all is in the system's colours", () =>
  visit({ device: { ...desktop, forcedColors: "active" } }, async ({ page, types }) => {
    await types("ArrowRight Enter ArrowDown");
    const outlines = await page.$$eval(".row", (rows) => rows.slice(0, 3).map((row) => getComputedStyle(row).outlineStyle));
    assert.deepEqual(outlines, ["none", "solid", "none"]);
    const colours = await page.$$eval("h1, .label, .icon", (all) => all.map((each) => getComputedStyle(each).color));
    assert.deepEqual([...new Set(colours)], ["rgb(0, 0, 0)"]);
  }));

test("the language is the browser's until another is chosen", () =>
  visit({ device: { ...desktop, locale: "zh-Hans-SG" } }, async ({ page, clicks, sees }, openTab) => {
    await sees(/^开始游戏 街机/);
    assert.equal(await page.getAttribute("html", "lang"), "zh-CN");
    await clicks("更多", "设置", "语言：上");
    await sees(/^AJUSTES/);
    await (await openTab()).sees(/^Jugar/);
  }));

test("a game is kept under the local time, in a language that writes its zone without a space", () =>
  visit({ device: { ...desktop, locale: "zh-Hans-SG", timezoneId: "Asia/Kathmandu" }, before: `Date.now = () => ${Date.UTC(2030, 0, 1, 12)};` }, async (player) => {
    await player.types("Enter Enter");
    await player.sees(/70/);
    await player.hides();
    assert.match(Object.keys(await player.stored()).join(), /2030-01-01-174500-e0545/);
  }));

test("a live region says the ways at each wait, and says them again", () =>
  visit({}, async ({ page, clicks, types }) => {
    const said = page.locator("[aria-live=assertive] p");
    await clicks("More", "Settings", "By ear: next", "Back", "Arcade", "Play");
    await said.getByText(/Left: 1 dot, Blinky \d+ away.* Right: 1 dot/).waitFor();
    await types("ArrowRight");
    const words = await said.getByText(/Up: /).elementHandle();
    await types("z");
    assert.equal(await words.evaluate((element) => element.isConnected), false);
    assert.equal(await said.textContent(), await words.textContent());
    await types("x");
    await said.getByText(/243 dots left/).waitFor();
  }));

test("taps on one place start a game, steer and pause", () =>
  visit({ device: phone, link: "#game=chomper" }, async ({ page, sees, types, waits }) => {
    await types("Escape ArrowUp Enter Enter");
    await page.locator("[data-name='One switch: previous']").dispatchEvent("click");
    await sees(/One switch fast/);
    const tapsWhenLit = async (name) => {
      await page.waitForFunction((words) => document.querySelector(".lit, .chosen")?.dataset.name === words, name);
      await waits(200);
      await page.touchscreen.tap(200, 400);
    };
    await types("Escape ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown ArrowDown");
    await tapsWhenLit("Chomper");
    await tapsWhenLit("Play");
    await tapsWhenLit("right");
    await sees(/score [1-9]/);
    await tapsWhenLit("pause");
    await sees(/PAUSED/);
  }));
