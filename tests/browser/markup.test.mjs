// Emphasis and links, in the starter world and in a builder's own area, on a phone.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, checkAccess, launch, screenshot, sees, serve, signUp, type } from "./harness.mjs";

const [server, browser] = await Promise.all([serve({ source: [] }), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

/** @param {string} name */
async function arrive(name) {
  const page = await (await browser.newContext(PHONE)).newPage();
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(server.url);
  await signUp(page, name);
  return page;
}

/** Taps the latest link with these words, after a pause that keeps it from being a double tap. @param {Page} page @param {string} name */
async function tap(page, name) {
  await page.waitForTimeout(500);
  await page.locator("#scroller").getByRole("link", { name, exact: true }).last().tap();
}

test("the lesson and the doors need no typing", async () => {
  const page = await arrive("Ann");
  await screenshot(page, "markup-hall");
  const steps = [
    ["east", "Well done"],
    ["look poster", "smiling glove"],
    ["east", "turnstile"],
    ["get ticket", "You take the ticket"],
    ["north", "brass grille"],
  ];
  for (const [link, answer] of steps) {
    await tap(page, link);
    await sees(page, "#log", answer);
  }
  await tap(page, "say hello");
  assert.equal(await page.locator("#command").inputValue(), "say hello");
  assert.equal(await page.locator("#log").getByText("Beautifully put").count(), 0);
  await screenshot(page, "markup-lesson");
  await page.locator("#command").press("Enter");
  await sees(page, "#log", "Beautifully put");
  assert.deepEqual(await page.locator(".echo").allTextContents(), [...steps.map(([link]) => link), "say hello"]);
  await tap(page, "use genesis");
  await page.getByRole("button", { name: /^Leave/ }).first().waitFor();
});

test("the primer's commands are copied to the command box", async () => {
  const page = await arrive("Cai");
  await type(page, "west", "Joiner's Shop");
  await tap(page, "Get the primer");
  await tap(page, "look primer");
  await sees(page, "#log", "A BUILDER'S PRIMER.");
  await screenshot(page, "markup-primer");
  await checkAccess(page);
  await tap(page, "@workshop");
  await page.locator("#command").press("Enter");
  await sees(page, "#log", "This room is yours");
});

test("a builder's marks are shown, a wrapped paragraph stays one, and a link cannot speak", async () => {
  const page = await arrive("Bea");
  await type(page, "@area new Keep", "Keep");
  await type(page, "make lever", "You make");
  await type(page, "set object lever reply pull *Clunk.*", "lever");
  const lines = [
    "set room primary <<",
    "The hall is long and *cold*, and the wind comes in under the door and",
    "goes round the walls as if it had lost something there, until it comes",
    "to [[the lever->pull lever]], which is marked <b>**DANGER**</b>.",
    "You could [[shout->say I am a fool]].",
  ];
  for (const line of [...lines, "**"]) {
    await page.locator("#command").fill(line);
    await page.locator("#command").press("Enter");
  }
  await type(page, "look", "The hall is long");
  const paragraph = page.locator("#log > p:not(.echo)").filter({ hasText: "The hall is long" }).last();
  assert.match((await paragraph.textContent()) ?? "", /door and goes round .* comes to the lever, which is marked <b>DANGER<\/b>\.$/);
  assert.equal(await paragraph.locator("em").textContent(), "cold");
  await tap(page, "the lever");
  await sees(page, "#log em", "Clunk.");
  await tap(page, "shout");
  await sees(page, "#log", "cannot do that for you");
  await type(page, "say *not* [[north]]", "*not* [[north]]");
  await screenshot(page, "markup-own");
  await checkAccess(page);
});
