// What the page of release 1 left in local storage opens whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { pathOf, visit } from "../web/browser.js";

const stored = JSON.parse(readFileSync(pathOf("tests/release-1/browser-storage.json"), "utf8"));
const before = `for (const [key, value] of Object.entries(${JSON.stringify(stored)})) localStorage.setItem(key, value);`;

test("release 1's settings", () =>
  visit({ before }, async ({ types, sees }) => {
    await types("ArrowUp Enter Enter ArrowDown ArrowDown");
    await sees(/Speed 80/);
  }));

test("release 1's score, and its replay", () =>
  visit({ before }, async ({ clicks, types, sees }) => {
    await clicks("Arcade", "More", "High scores");
    await types("ArrowDown");
    await sees(/1 ABC \* 70/);
    await types("Enter End");
    await sees(/score 70,.*END/);
  }));

test("release 1's recent game", () =>
  visit({ before }, async ({ types, sees }) => {
    await types("ArrowUp Enter ArrowUp Enter ArrowDown");
    await sees(/Arcade 70 2026-12-25 17:27/);
    await types("Enter End");
    await sees(/score 70,.*END/);
  }));

test("release 1's maze plays, and nothing that was stored is changed", () =>
  visit({ before }, async ({ types, sees, stored: storedNow }) => {
    await types("ArrowUp Enter ArrowUp ArrowUp Enter ArrowDown ArrowDown ArrowDown");
    await sees(/seed-2843 yours/);
    await types("Enter Enter Enter Enter");
    await sees(/Arcade, score [1-9]/);
    const now = await storedNow();
    for (const [key, value] of Object.entries(stored)) assert.equal(now[key], value, key);
  }));
