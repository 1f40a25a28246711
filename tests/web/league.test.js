// The page that `python -m wakka league` writes, opened as a file.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { test } from "node:test";
import { pathToFileURL } from "node:url";

import { AxeBuilder } from "@axe-core/playwright";

import { pathOf, phone, visit, wakka } from "./browser.js";

test("a league's page has names as text, and plays a game to the score of its replay", async (context) => {
  const folder = mkdtempSync(`${tmpdir()}/league-`);
  context.after(() => rmSync(folder, { recursive: true }));
  const name = "<img src=x onerror=alert(1)> #李&$1";
  copyFileSync(pathOf("examples/starter.py"), `${folder}/${name}.py`);
  execFileSync(process.env.PYTHON ?? "python3", ["-m", "wakka", "league", folder, "--seeds", "1", "--maze", "tour"], { stdio: "ignore" });

  await visit({ device: phone, url: pathToFileURL(`${folder}/results/`).href, link: "index.html" }, async ({ page }) => {
    const isSound = async () => {
      assert.deepEqual((await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag22aa"]).analyze()).violations, []);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= 390));
    };
    await isSound();
    await page.getByRole("link", { name, exact: true }).last().click();
    await page.getByText("points as a hunter").waitFor();
    await isSound();
    await page.locator("a[href*=seed]").first().click();
    await page.getByText(/^Score [1-9]/).waitFor();
    await isSound();

    const replay = new URL(await page.getByText("Download the replay").evaluate(({ href }) => href));
    const { score, level } = JSON.parse(wakka("replay", "verify", decodeURIComponent(replay.pathname), "--json"));
    await page.getByRole("slider").press("End");
    await page.getByText(new RegExp(`^Score ${score.toLocaleString("en")} .* Level ${level}$`)).waitFor();
    await page.goBack();
    await page.getByRole("heading", { name, exact: true }).waitFor();
  });
});
