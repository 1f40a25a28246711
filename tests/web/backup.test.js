// A backup crosses between the page and the program.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";

import { unzipSync, zipSync } from "fflate";

import { pathOf, visit } from "./browser.js";

const scratch = mkdtempSync(join(tmpdir(), "wakka-backups-"));
after(() => rmSync(scratch, { recursive: true }));

/** Runs the program with a home of that name. */
function wakkaIn(home, ...words) {
  const env = { XDG_DATA_HOME: join(scratch, home), XDG_CONFIG_HOME: join(scratch, home), TMPDIR: scratch };
  return execFileSync(pathOf("build/release/wakka"), words, { encoding: "utf8", env, cwd: scratch });
}

async function restores({ page, clicks }, file) {
  await clicks("More", "Settings");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), clicks("Restore")]);
  await chooser.setFiles(join(scratch, file));
}

test("release 2's home goes into the page and comes out whole", () =>
  visit({}, async (player) => {
    const { clicks, sees, downloads } = player;
    for (const part of ["data", "config"]) cpSync(pathOf(`tests/release-2/home/${part}`), join(scratch, "old/wakka"), { recursive: true });
    wakkaIn("old", "backup", "old.zip");
    await restores(player, "old.zip");
    await sees(/Restored 1 daily result, 21 games, 1 lesson result, 6 library files, 13 scores/);
    await clicks("Close");
    writeFileSync(join(scratch, "page.zip"), await downloads(() => clicks("Back up")));
    await clicks("Back");
    await restores(player, "old.zip");
    await sees(/here already/);
    assert.match(wakkaIn("new", "restore", "page.zip"), /21 games, 1 lesson result, 6 library files, 13 scores/);
    assert.equal(readdirSync(join(scratch, "new/wakka/unfinished")).length, 11);
    assert.match(wakkaIn("old", "restore", "page.zip"), /here already/);
  }));

test("a damaged, swollen or foreign archive changes nothing", () =>
  visit({}, async ({ drops, sees, clicks, stored }) => {
    const files = unzipSync(readFileSync(pathOf("tests/samples/backup-v1.zip")));
    const altered = Buffer.from(zipSync(files, { level: 0 }));
    altered[altered.indexOf("points: ") + 8] ^= 1;
    for (const [cause, bytes] of [
      [/damaged/, altered],
      [/damaged/, zipSync(files).slice(0, -9)],
      [/larger than the limit/, zipSync({ ...files, "recent/z": new Uint8Array(2 ** 24 + 1) })],
      [/leads outside/, zipSync({ ...files, "../z": new Uint8Array(1) })],
      [/not a backup/, zipSync({ "a.txt": new Uint8Array(1) })],
    ]) {
      await drops("b.zip", bytes);
      await sees(cause);
      await clicks("Close");
      await sees(/^Play Arcade/);
    }
    assert.deepEqual(await stored(), {});
  }));

test("5,000 games fit, and outlast the page", () =>
  visit({}, async (player) => {
    const { page, clicks, sees, types } = player;
    wakkaIn("many", "run", "arcade", "--bot", "greedy", "--record", "game.wakka");
    const replay = readFileSync(join(scratch, "game.wakka"));
    assert.ok(5000 * replay.length > 10_000_000, "local storage would hold them too");
    mkdirSync(join(scratch, "many/wakka/recent"), { recursive: true });
    for (let game = 0; game < 5000; ++game) writeFileSync(join(scratch, `many/wakka/recent/2031-05-17-204512-${100_000 + game}-arcade.wakka`), replay);
    wakkaIn("many", "backup", "many.zip");
    await restores(player, "many.zip");
    await sees(/Restored 5,000 games/);
    await page.reload();
    await sees(/^Play Arcade/);
    await clicks("More", "Replays");
    await types("End");
    await sees(/Older games 4,980/);
  }));
