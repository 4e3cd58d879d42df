// Uses the page that `greathall cim map` writes, in a real browser. Run by `npm test`, after `cargo build`.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const greathall = join(process.env.CARGO_TARGET_DIR ?? "target", "debug", "greathall");

const folder = mkdtempSync(join(tmpdir(), "cim-map-"));
const [base, file] = [join(folder, "<!--<script>"), join(folder, "map.html")];
writeFileSync(`${base}.WRP`, "1 2 3\n2 1 4\n3 1 4\n4 3 9\n");
writeFileSync(`${base}.PRT`, "4 - 329 38% 2440 100% - 1560 100%\n");
execFileSync(greathall, ["cim", "map", base, "--out", file]);
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });

after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

test("the map finds sectors, plots routes and keeps them in its address", async () => {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href);
  assert.equal(await page.title(), "<!--<script>");
  assert.equal(await page.locator("#chart line.one-way").count(), 1);
  assert.deepEqual(await page.locator("#chart .unexplored").allTextContents(), ["(9)"]);

  await page.fill("#sector", "4");
  await page.keyboard.press("Enter");
  assert.equal(await page.textContent("#details h2"), "Sector 4: Class 2 port, BSB");

  for (const [avoid, stops] of /** @type {const} */ ([["", "1,2,4 BSB,(9)"], ["2, 3", ""], ["2 - 6", ""], ["2x", ""], ["5–8, 2", "1,3,4 BSB,(9)"]])) {
    await page.fill("#from", "1");
    await page.fill("#to", "9");
    await page.fill("#avoid", avoid);
    await page.keyboard.press("Enter");
    assert.equal((await page.locator("#route a").allTextContents()).join(), stops);
  }
  await page.click('#chart a[href^="#3&"]');
  await page.getByText("Sector 3: No port").waitFor();
  await page.reload();
  await page.getByText("Sector 3: No port").waitFor();
  assert.equal((await page.locator("#route a").allTextContents()).join(), "1,3,4 BSB,(9)");
  assert.equal(await page.inputValue("#avoid"), "5–8, 2");
});

test("on a phone the labels can be read, and the chart is pinched, dragged and zoomed by buttons", async () => {
  const page = await browser.newPage({ viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true });
  await page.goto(pathToFileURL(file).href);
  const touch = await page.context().newCDPSession(page);
  const disc = async () => (await page.locator("#chart .current circle").boundingBox()) ?? assert.fail();
  /** @param {(step: number) => { x: number, y: number }[]} fingers */
  const gesture = async (fingers) => {
    for (let step = 0; step <= 5; step++) await touch.send("Input.dispatchTouchEvent", { type: step ? "touchMove" : "touchStart", touchPoints: fingers(step) });
    // The fingers rest before they lift, or the browser would take the next tap for the end of a fling.
    await page.waitForTimeout(200);
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  const labelSize = await page.locator("#chart .current text").first().evaluate((label) => {
    return parseFloat(getComputedStyle(label).fontSize) * (/** @type {SVGTextElement} */ (label).getScreenCTM()?.a ?? 0);
  });
  assert.ok(labelSize >= 16, `${labelSize}`);

  const start = await disc();
  const [x, y] = [start.x + start.width / 2, start.y + start.height / 2];
  await gesture((step) => [-1, 1].map((side) => ({ x: x + side * (50 + 10 * step), y })));
  assert.ok(Math.abs((await disc()).width / start.width - 2) < 0.1);
  await page.getByRole("button", { name: "Fit" }).tap();
  await page.getByRole("button", { name: "Zoom out" }).tap();
  const small = await disc();
  assert.ok(small.width < start.width);
  await gesture((step) => [{ x, y: y + 10 * step }]);
  assert.ok((await disc()).y > small.y + 25);
  await page.locator('#chart a[href="#2"] circle').tap({ force: true });
  await page.getByText("Sector 2: No port").waitFor();
});

test("on a phone a long route is drawn whole and stays in view, with the avoided sectors marked", async () => {
  const line = Array.from({ length: 24 }, (_, at) => `${at + 1} ${at + 2}${at > 0 ? ` ${at}` : ""}${at === 9 ? " 99" : ""}`);
  writeFileSync(join(folder, "long.WRP"), `${line.join("\n")}\n99 10 25\n`);
  writeFileSync(join(folder, "long.PRT"), "4 - 329 38% 2440 100% - 1560 100%\n");
  execFileSync(greathall, ["cim", "map", join(folder, "long"), "--out", join(folder, "long.html")]);
  const page = await browser.newPage({ viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true });
  await page.goto(pathToFileURL(join(folder, "long.html")).href);
  await page.fill("#to", "25");
  await page.fill("#avoid", "99");
  await page.getByRole("button", { name: "Plot" }).tap();
  await page.locator("#classes").scrollIntoViewIfNeeded();
  const chart = (await page.locator("#chart").boundingBox()) ?? assert.fail();
  const stops = await page.locator("#chart .on-route circle").evaluateAll((all) => all.map((disc) => disc.getBoundingClientRect().toJSON()));
  assert.equal(stops.length, 25);
  assert.ok(stops.every(({ left, right, top, bottom }) => left >= 0 && right <= 360 && top >= 0 && bottom <= chart.y + chart.height));
  assert.deepEqual(await page.locator("#chart .avoided text").first().textContent(), "99");
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, "long-route.png") });
});
