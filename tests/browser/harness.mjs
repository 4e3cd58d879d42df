// The debug binary serving a throw-away world, and Chromium to visit it.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import axe from "axe-core";
import { chromium } from "playwright-core";

export const PASSWORD = "open sesame 42";
export const PHONE = { viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true };

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const BINARY = join(process.env.CARGO_TARGET_DIR ?? join(ROOT, "target"), "debug", "greathall");

const CHEAP_PASSWORDS = "memory_kib = 8\npasses = 1";

/** @param {{ settings?: string, passwords?: string, source?: string[] }} options */
export async function serve({ settings = "", passwords = CHEAP_PASSWORDS, source = ["--from", join(ROOT, "tests/browser/world")] } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "greathall-"));
  writeFileSync(join(folder, "settings.toml"), `${settings}\n[passwords]\n${passwords}\n[log]\nlevel = "error"\n`);
  /** @param {string} port */
  const start = async (port) => {
    const flags = ["--config", "settings.toml", "--web", port, "--telnet", "0", "--ssh", "off", ...source];
    const child = spawn(BINARY, ["serve", ...flags], { cwd: folder, stdio: ["ignore", "pipe", "inherit"] });
    const ended = once(child, "exit");
    let welcome = "";
    for await (const line of createInterface(child.stdout)) {
      welcome += `${line}\n`;
      if (line.startsWith("Ctrl-C")) return { child, ended, welcome };
    }
    throw new Error("the server ended without giving its address");
  };
  let running = await start("0");
  const url = running.welcome.match(/https?:\/\/[^\s/]+/)?.[0] ?? "";
  /** @param {NodeJS.Signals} signal */
  const end = async (signal) => {
    running.child.kill(signal);
    await running.ended;
  };
  return {
    url,
    end,
    welcome: () => running.welcome,
    telnetPort: () => Number(running.welcome.match(/telnet \S+ (\d+)/)?.[1]),
    startAgain: async () => void (running = await start(new URL(url).port)),
    /** Writes a file beside the world. @param {string} name @param {string} content */
    write: (name, content) => writeFileSync(join(folder, name), content),
    /** Runs one of the host's commands. @param {string} line */
    run: (line, input = "") => execFileSync(BINARY, line.split(" "), { cwd: folder, input, encoding: "utf8" }),
    stop: () => end("SIGTERM").then(() => rmSync(folder, { recursive: true })),
  };
}

export function launch() {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium" });
}

/** @param {Page} page @param {string} name */
export async function signUp(page, name) {
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await press(page, "Sign up and enter");
  await sees(page, "#log", "Exits:");
}

/** @type {WeakMap<Page, { at: number, x: number, y: number, name: string }>} */
const lastPresses = new WeakMap();

/** Presses a button. Like a person, it pauses before pressing the same spot again, or that would be a double tap. @param {Page} page @param {string | RegExp} name */
export async function press(page, name) {
  const button = page.getByRole("button", { name, exact: true }).first();
  await button.waitFor();
  // A redrawing may replace the button just then, and the click below finds the new one.
  await button.scrollIntoViewIfNeeded().catch(() => {});
  const box = (await button.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  const [x, y, last] = [box.x + box.width / 2, box.y + box.height / 2, lastPresses.get(page)];
  const isSameSpot = last && (last.name === String(name) || Math.hypot(x - last.x, y - last.y) < 60);
  if (isSameSpot) await page.waitForTimeout(Math.max(0, last.at + 500 - Date.now()));
  await button.click();
  lastPresses.set(page, { at: Date.now(), x, y, name: String(name) });
}

/** Types a command, and waits for some words of its answer. @param {Page} page @param {string} line @param {string} answer */
export async function type(page, line, answer) {
  const answers = page.locator("#log > :not(.echo)").filter({ hasText: answer });
  const before = await answers.count();
  await page.locator("#command").fill(line);
  await page.locator("#command").press("Enter");
  await answers.nth(before).waitFor();
}

/** @param {Page} page @param {string} selector @param {string | RegExp} hasText */
export function sees(page, selector, hasText) {
  return page.locator(selector).filter({ hasText }).first().waitFor();
}

/**
 * Keeps a picture of the page, if SCREENSHOTS names a folder for it.
 * @param {Page} page
 * @param {string} name
 */
export async function screenshot(page, name) {
  if (process.env.SCREENSHOTS) await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
}

/**
 * Does as `screenshot` does. With UPDATE_DOCS set, it also retakes the manual's picture of that name.
 * @param {Page} page
 * @param {string} name
 */
export async function illustrate(page, name) {
  await screenshot(page, name.replace("/", "-"));
  if (process.env.UPDATE_DOCS) await page.screenshot({ path: join(ROOT, "docs/images", `${name}.jpg`), quality: 82 });
}

/** In both themes, axe-core finds nothing serious and nothing is wider than the window. @param {Page} page */
export async function checkAccess(page) {
  await page.evaluate(axe.source);
  for (const colorScheme of /** @type {const} */ (["dark", "light"])) {
    await page.emulateMedia({ colorScheme });
    /** @type {axe.AxeResults} */
    const { violations } = await page.evaluate("axe.run({ preload: false })");
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    assert.deepEqual(serious.flatMap(({ id, nodes }) => nodes.map((node) => `${colorScheme} ${id}: ${node.html}`)), []);
  }
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= document.documentElement.clientWidth));
}
