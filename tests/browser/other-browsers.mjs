// Signs up, plays and saves a script in Firefox and WebKitGTK, which Playwright cannot drive as Debian builds them.
// It needs firefox-esr, geckodriver, webkit2gtk-driver and a display: xvfb-run node tests/browser/other-browsers.mjs
// With a folder as its argument, it leaves a screenshot of each there.

import { spawn } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

import { PASSWORD, serve } from "./harness.mjs";

const ENTER = "\uE007";
const BROWSERS = [
  { name: "Firefox", driver: "geckodriver", port: 4471 },
  { name: "Webkit", driver: "WebKitWebDriver", port: 4472 },
];

/** @template T @param {() => Promise<T>} attempt */
async function eventually(attempt) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 120) throw error;
      await sleep(250);
    }
  }
}

/** Just enough of WebDriver. @param {number} port */
async function openBrowser(port) {
  /** @param {string} path @param {object} [body] @returns {Promise<any>} */
  const call = async (path, body, method = body ? "POST" : "GET") => {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, headers: { "content-type": "application/json" }, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path} ${JSON.stringify(body)}: ${value.error}, ${value.message}`);
    return value;
  };
  await eventually(() => call("/status"));
  const session = await call("/session", { capabilities: { alwaysMatch: {} } });
  const at = `/session/${session.sessionId}`;
  /** @param {string} value */
  const find = async (value) => `${at}/element/${Object.values(await call(`${at}/element`, { using: "xpath", value }))[0]}`;
  return {
    version: session.capabilities.browserVersion,
    visit: (/** @type {string} */ url) => call(`${at}/url`, { url }),
    /** @param {string} path @param {string} text */
    type: (path, text) => eventually(async () => call(`${await find(path)}/value`, { text })),
    press: (/** @type {string} */ name) => eventually(async () => call(`${await find(`//button[normalize-space()="${name}"]`)}/click`, {})),
    /** @param {string} id @param {string} text */
    sees: (id, text) => eventually(() => find(`//*[@id="${id}"][contains(., "${text}")]`)),
    screenshot: async () => Buffer.from(await call(`${at}/screenshot`), "base64"),
    close: () => call(at, undefined, "DELETE"),
  };
}

const server = await serve();
try {
  for (const { name, driver, port } of BROWSERS) {
    const running = spawn(driver, [`--port=${port}`], { stdio: "ignore" });
    const page = await openBrowser(port).catch((error) => (running.kill(), Promise.reject(error)));
    /** @param {string} line @param {string} answer */
    const command = (line, answer) => page.type('//*[@id="command"]', line + ENTER).then(() => page.sees("story", answer));
    try {
      await page.visit(server.url);
      await page.type('//*[@id="gate-name"]', name);
      await page.type('//*[@id="gate-password"]', PASSWORD + ENTER);
      await page.sees("log", "Exits:");
      await command("say hyvää päivää", "Hyvää päivää.");
      await page.press("Build");
      await page.press("Go to my workshop");
      await page.type('//*[@aria-label="Lua script"]', 'verb("listen", function(player) player:tell("A moth flies up.") end)');
      await page.sees("sheet", "No errors.");
      await page.press("Save");
      await page.sees("build-status", "Saved: Lua script.");
      await command("listen", "A moth flies up.");
      server.run("upgrade");
      await page.visit(server.url);
      await page.sees("earlier", "Hyvää päivää.");
      await command("say still here", "Still here.");
      console.log(`${name} ${page.version} works.`);
    } finally {
      if (process.argv[2]) writeFileSync(join(process.argv[2], `${name}.png`), await page.screenshot());
      await page.close();
      running.kill();
    }
  }
} finally {
  await server.stop();
}
