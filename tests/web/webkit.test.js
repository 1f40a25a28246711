import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { serve } from "./browser.js";
import { countWallPixels } from "./looking.js";
import { readPage } from "./reading.js";

async function eventually(attempt) {
  for (let tries = 0; tries < 300; ++tries) {
    const result = await attempt().catch(() => sleep(100));
    if (result) return result;
  }
  return attempt();
}

/** Runs `use` with a function that gives WebDriver commands to a fresh WebKit. */
async function inWebKit(use) {
  const port = await serve({}, (url) => new URL(url).port);
  const home = mkdtempSync(`${tmpdir()}/wakka-`);
  const env = { PATH: process.env.PATH, HOME: home, LANG: "C.UTF-8", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const driver = spawn("xvfb-run", ["--auto-servernum", "WebKitWebDriver", `--port=${port}`], { env, detached: true, stdio: "ignore" });
  const post = async (path, body) => {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  try {
    const { sessionId } = await eventually(() => post("", { capabilities: {} }));
    await use((command, body = {}) => post(`/${sessionId}/${command}`, body));
  } finally {
    process.kill(-driver.pid);
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

test("WebKit plays a game, and has it after a reload", () =>
  serve({}, (url) =>
    inWebKit(async (command) => {
      const run = (script) => command("execute/sync", { script: `return (${script})()`, args: [] });
      const sees = (pattern) => eventually(async () => (assert.match(await run(readPage), pattern), true));
      const [enter, escape] = ["\ue007", "\ue00c"];
      const types = (...keys) =>
        command("actions", { actions: [{ type: "key", id: "keys", actions: keys.flatMap((value) => ["keyDown", "keyUp"].map((type) => ({ type, value }))) }] });
      await command("url", { url });
      await sees(/Arcade/);
      await types(enter, enter);
      await sees(/score 70/);
      assert.ok((await run(countWallPixels)) > 5000);
      await types(escape);
      await sees(/PAUSED/);
      await command("refresh");
      await sees(/Continue Arcade 70/);
    }),
  ));
