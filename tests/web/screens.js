// Every screen of the app, and the way to it.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";

import { pathOf } from "./browser.js";

const corridor = encodeURIComponent(String.raw`#########\n#P..G...#\n#########`);
const quickDeath = `#game=trail&seed=1&lives=1&maze=${corridor}`;
const toSummary = ["Play", "hold ArrowRight"];
const stored = readFileSync(pathOf("tests/release-2/browser-storage.json"), "utf8");
const longUsed = `for (const each of Object.entries(${stored})) localStorage.setItem(...each);`;
const aids = ["More", "Settings", "By ear", "Back"];

const linkIn = (file) => `#${readFileSync(pathOf(file), "utf8").trim()}`;
const toTheRecord = ["Not now", "Your record", "until figure"];
const toARoom = ["Multiplayer", "Online", "Make a room", "key A Enter", "until .card"];

/** A step is the start of a control's English name, "key KEYS", "drop FILE", "until SELECTOR" or "hold KEY" until a game ends. */
export const screens = {
  home: { shows: /Arcade/, steps: [] },
  more: { shows: /MORE/, steps: ["More"] },
  title: { shows: /ARCADE/, steps: ["Arcade"] },
  options: { shows: /OPTIONS/, steps: ["Arcade", "More", "Options"] },
  house: { shows: /HOUSE RULES/, steps: ["Arcade", "Ghosts: next", "Ghosts: next", "More", "House rules"] },
  help: { shows: /Steering/, steps: ["Arcade", "key ?"] },
  play: { shows: /Arcade, score 0/, steps: ["Arcade", "Play"] },
  pause: { shows: /PAUSED/, steps: ["Arcade", "Play", "key Enter Escape"] },
  waiting: { shows: /Chomper, score 0/, steps: [...aids, "Chomper", "Play", "key Enter"] },
  summary: { shows: /GAME OVER/, link: quickDeath, steps: toSummary },
  initials: { shows: /INITIALS/, link: quickDeath, steps: [...toSummary, "More", "Your initials"] },
  coach: { shows: /Death 1/, link: quickDeath, steps: [...toSummary, "More", "Ask the coach"] },
  link: { shows: /YOUR LINK/, before: () => delete Navigator.prototype.clipboard, steps: ["Arcade", "More", "Options", "Make a link", "until main input"] },
  "bad link": { shows: /cannot be opened/, link: "#game=pong", steps: [] },
  lessons: { shows: /LEARN/, steps: ["Learn"] },
  lesson: { shows: /Pinky/i, steps: ["Learn", "4."] },
  teaching: { shows: /score/, steps: ["Learn", "4.", "Watch"] },
  join: { shows: /MULTIPLAYER/, steps: ["Multiplayer"] },
  versus: { shows: /RUNS/, steps: ["Multiplayer", "key ArrowLeft a", "Start"] },
  result: { shows: /Rematch/, link: quickDeath, steps: ["More", "Multiplayer", "Mode: next", "Start", "hold ArrowRight"] },
  online: { shows: /you need a server/, steps: ["Multiplayer", "Online"] },
  room: { shows: /ROOM/, isServed: true, steps: toARoom },
  "room's options": { shows: /THE MATCH/, isServed: true, steps: [...toARoom, "Change the match"] },
  "live race": { shows: /BOT/, isServed: true, steps: [...toARoom, "Change the match", "Mode: next", "Done", "Start", "until main.board"] },
  "room's result": { shows: /CUT SHORT/, isServed: true, steps: [...toARoom, "Start", "until main.board", "key Escape", "End the match", "until .card"] },
  daily: { shows: /DAILY GAME/, steps: ["Daily game"] },
  calendar: { shows: /20\d\d/, steps: ["Daily game", "Calendar"] },
  practice: { shows: /Tick/, steps: ["More", "Practice", "Start", "key 3 4 n"] },
  book: { shows: /PATTERN BOOK/, steps: ["More", "Practice", "Pattern book"] },
  guide: { shows: /score 0/, steps: ["More", "Practice", "Pattern book", "Try it"] },
  mazes: { shows: /LIBRARY/, steps: ["More", "Mazes"] },
  series: { shows: /The Tour/, steps: ["More", "Mazes", "Series", "The Tour"] },
  editor: { shows: /Tool: Wall/, steps: ["More", "Mazes", "Draw"] },
  import: { shows: /88 dots/, steps: ["drop tests/maze/pasted/nested.js.txt"] },
  replay: { shows: /tick/, steps: ["drop tests/samples/random-maze-v1.wakka"] },
  details: { shows: /Watch it/, before: longUsed, steps: ["Not now", "More", "Replays", "key ArrowDown ArrowDown o"] },
  scores: { shows: /HIGH SCORES/, link: quickDeath, steps: [...toSummary, "More", "High scores"] },
  unfinished: { shows: /UNFINISHED/, before: longUsed, steps: ["Not now", "More", "Unfinished games"] },
  rescue: { shows: /WELCOME BACK/, before: longUsed, steps: [] },
  replays: { shows: /LIBRARY/, before: longUsed, steps: ["Not now", "More", "Replays"] },
  record: { shows: /YOUR RECORD/, before: longUsed, steps: toTheRecord },
  deaths: { shows: /WHERE YOU DIE/, before: longUsed, steps: [...toTheRecord, "Where you die"] },
  train: { shows: /TRAIN/, before: longUsed, steps: [...toTheRecord, "Train"] },
  challenge: { shows: /Zoë SCORED/, link: linkIn("tests/samples/link-v5-named.txt"), steps: [] },
  friends: { shows: /FRIENDS/, link: linkIn("tests/web/daily-challenge.txt"), steps: ["Friends' table"] },
  settings: { shows: /SETTINGS/, steps: ["More", "Settings"] },
  keys: { shows: /KEYS/, steps: ["More", "Settings", "Keys"] },
};

/**
 * Takes the steps, and gives where each named control stood among the page's. Given those, it works in any language.
 */
export async function reach({ page, types, drops }, { steps }, places = []) {
  for (const [at, step] of steps.entries()) {
    const [, verb, rest] = /^(key |drop |until |hold |)(.*)/.exec(step);
    if (verb === "key ") await types(rest);
    if (verb === "drop ") await drops(rest.split("/").pop(), readFileSync(pathOf(rest)));
    if (verb === "drop ") await page.waitForSelector("main:not(.home)");
    if (verb === "until ") await page.waitForSelector(rest);
    for (let presses = 0; verb === "hold " && (await page.locator("main.board").count()); ++presses) {
      assert.ok(presses < 1200, "the game never ended");
      await page.keyboard.press(rest, { delay: 100 });
    }
    if (verb) continue;
    places[at] = await page.evaluate(
      ([start, known]) => {
        const controls = [...document.querySelectorAll("[data-name]")];
        const place = known ?? controls.findIndex(({ dataset }) => dataset.name.startsWith(start));
        if (place < 0) throw new Error(`no "${start}" among ${controls.map(({ dataset }) => dataset.name)}`);
        controls[place].click();
        return place;
      },
      [step, places[at]],
    );
  }
  return places;
}

/** Resizes the page, and has it laid out for a finger or for keys. */
export async function showsAt({ page, waits }, { width, height, byTouch }) {
  await page.setViewportSize({ width, height });
  await page.evaluate((pointerType) => dispatchEvent(new PointerEvent("pointercancel", { pointerType })), byTouch ? "touch" : "mouse");
  await waits(40);
}
