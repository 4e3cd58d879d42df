// Uses the page that `greathall cim map` writes, in a real browser. Run by `npm test`, after `cargo build`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const greathall = join(process.env.CARGO_TARGET_DIR ?? "target", "debug", "greathall");

test("the map finds sectors and plots routes", async (context) => {
  const folder = mkdtempSync(join(tmpdir(), "cim-map-"));
  context.after(() => rmSync(folder, { recursive: true }));
  const [base, file] = [join(folder, "<!--<script>"), join(folder, "map.html")];
  writeFileSync(`${base}.WRP`, "1 2 3\n2 1 4\n3 1 4\n4 3 9\n");
  writeFileSync(`${base}.PRT`, "4 - 329 38% 2440 100% - 1560 100%\n");
  execFileSync(greathall, ["cim", "map", base, "--out", file]);

  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
  context.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href);
  assert.equal(await page.title(), "<!--<script>");
  assert.equal(await page.locator("#chart line.one-way").count(), 1);
  assert.deepEqual(await page.locator("#chart .unexplored").allTextContents(), ["(9)"]);

  await page.fill("#sector", "4");
  await page.keyboard.press("Enter");
  assert.equal(await page.textContent("#details h2"), "Sector 4: Class 2 port, BSB");

  for (const [avoid, stops] of /** @type {const} */ ([["", "1,2,4 BSB,(9)"], ["2", "1,3,4 BSB,(9)"], ["2, 3", ""]])) {
    await page.fill("#from", "1");
    await page.fill("#to", "9");
    await page.fill("#avoid", avoid);
    await page.keyboard.press("Enter");
    assert.equal((await page.locator("#route a").allTextContents()).join(), stops);
  }
  await page.click('#chart a[href="#3"]');
  await page.getByText("Sector 3: No port").waitFor();
});
