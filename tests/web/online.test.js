// Rooms on a real server, through a proxy that delays.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";

import { pathOf, phone, serve, visit, wakka } from "./browser.js";
import { launch, withProxy, withServer } from "./server.js";

const scratch = (name) => join(mkdtempSync(join(tmpdir(), "wakka-")), name);
const health = async (url) => (await fetch(`${url}health`)).json();

async function givesTheName({ page, sees, types }, name) {
  await sees(/YOUR NAME/);
  await page.keyboard.type(name);
  await types("Enter");
  await sees(/ROOM \w{5}-\w{5}.*host/);
}

async function replaysOf({ stored }) {
  const files = Object.entries(await stored()).filter(([path]) => path.endsWith(".wakka"));
  return files.map(([, bytes]) => Buffer.from(bytes, "latin1"));
}

/** The ticks of a replay, a line for each. */
function traceOf(replay) {
  const [file, trace] = ["match.wakka", "match.tsv"].map(scratch);
  writeFileSync(file, replay);
  wakka("replay", "export", file, "--output", trace);
  return readFileSync(trace, "utf8").match(/^\d.*/gm);
}

/** Two browsers and a native client that hosts, all far from the server, at the start of a match. */
function inAMatch(flags, play, options = {}) {
  const record = scratch("native.wakka");
  return withServer((direct, server) =>
    withProxy(direct, async (url, sockets) => {
      const native = await launch(["run", "--versus", "--players", "3", "--online", url, "--record", record, ...flags]);
      const link = new URL(native.line).hash;
      try {
        await visit({ url, link, device: { ...phone, deviceScaleFactor: 1 }, ...options }, async (ada) => {
          await givesTheName(ada, "<b>Ada</b>");
          await visit({ url, link, ...options }, async (bo) => {
            await bo.sees(/YOUR NAME/);
            await bo.page.keyboard.type("Bo");
            await bo.types("Enter");
            await Promise.all([ada, bo].map(({ sees }) => sees(/Bot runs.*<b>Ada<\/b>.*Bo.*You hunt/)));
            await play({ ada, bo, native, record, server, sockets, direct });
          });
        });
      } finally {
        native.child.kill();
      }
    }),
  );
}

test("two browsers and a native client end a match with one replay, after a reload and a new network", () =>
  inAMatch(["--target", "900"], async ({ ada, bo, native, record, sockets, direct }) => {
    await bo.types("ArrowUp");
    await ada.swipes([200, 400], [260, 400]);
    const [before, began] = [sockets().map(({ bytes }) => bytes), performance.now()];
    await bo.waits(3000);
    sockets().forEach(({ bytes }, at) => assert.ok((1000 * (bytes - before[at])) / (performance.now() - began) < 2000));

    sockets()[1].isCut = true;
    await ada.sees(/Reconnecting/);
    await ada.sees(/^(?!.*Reconnecting).*You (hunt|run)/);
    await bo.page.reload();
    await bo.sees(/You (hunt|run)/);
    assert.deepEqual(await health(direct), { rooms: 1, players: 3 });

    assert.deepEqual(await native.ended, [0, null]);
    await Promise.all([ada, bo].map(({ sees }) => sees(/WINS.*<b>Ada<\/b> [\d,]+/)));
    for (const player of [ada, bo]) assert.deepEqual(await replaysOf(player), [readFileSync(record)]);
    const trace = traceOf(readFileSync(record)).join("\n");
    assert.match(trace, /\tR\tU\t/, "both browsers' sticks were played");
  }));

test("a server that is killed in the middle loses nobody's replay", () =>
  inAMatch(
    [],
    async ({ ada, bo, native, record, server }) => {
      await bo.waits(4000);
      server.kill("SIGKILL");
      await Promise.all([ada, bo].map(({ sees }) => sees(/MATCH CUT SHORT.*does not answer/)));
      assert.deepEqual(await native.ended, [1, null]);
      const settled = traceOf(readFileSync(record));
      assert.ok(settled.length > 150);
      for (const player of [ada, bo]) assert.deepEqual((await replaysOf(player)).map(traceOf), [settled]);
    },
    { expects: /WebSocket connection/ },
  ));

test("an installed program serves the page, where a room is made, scanned, joined from a second tab and left", async () => {
  const prefix = scratch("installed");
  execFileSync("cmake", ["--install", pathOf("build/release"), "--prefix", prefix, "--component", "program"]);
  await withServer(async (direct) => {
    // A name that is not loopback's, and plain HTTP: so no clipboard, and no service worker.
    const url = direct.replace("127.0.0.1", "wakka.test");
    await visit({ url }, async (host, openTab) => {
      assert.equal(await host.page.evaluate(() => isSecureContext), false);
      await host.clicks("Multiplayer", "Online");
      await host.page.mouse.dblclick(...(await host.finds("Make a room")), { delay: 60 });
      await host.page.mouse.click(5, 400);
      assert.equal(await host.page.getAttribute("input", "autocorrect"), "off");
      await givesTheName(host, "Ada");
      const picture = scratch("room.png");
      await host.page.screenshot({ path: picture });
      const link = execFileSync("zbarimg", ["--quiet", "--raw", "--nodbus", picture], { encoding: "utf8" }).trim();
      assert.equal(link, host.page.url());

      const second = await openTab(new URL(link).hash);
      await second.sees(/Ada here host.*Ada 2 you.*Waiting for Ada/);
      await host.page.reload();
      await host.sees(/Start.*Ada you host.*Ada 2/);
      await host.page.goBack();
      await host.sees(/LEAVE THE ROOM/);
      await host.clicks("Leave");
      await second.sees(/Start.*Ada you host/);
      await host.page.waitForURL(url); // The address follows in the next frame.
    });
  }, join(prefix, "bin/wakka"));
});

test("a page on a static host says how to get a server", () =>
  serve({}, (url) =>
    visit({ url }, async (player) => {
      await player.clicks("Multiplayer", "Online");
      await player.sees(/you need a server.*wakka serve/);
    }),
  ));

test("a page on a static host uses the server that it names", () =>
  withServer((server) => {
    const makesARoom = async (player) => {
      await player.clicks("Multiplayer", "Online", "Make a room");
      await givesTheName(player, "Ada");
      assert.ok((await player.reads()).includes(`${server}#room=`));
    };
    return serve({}, (url) => visit({ url }, makesARoom), { editsTheIndex: (page) => page.replace('"wakka-server" content="', `$&${server}`) });
  }));
