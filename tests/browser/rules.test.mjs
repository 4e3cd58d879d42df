// A builder on a phone makes a game from pickers, and keeps what they type.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, checkAccess, launch, press, screenshot, sees, serve, signUp, type } from "./harness.mjs";

const [server, browser] = await Promise.all([serve(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

/** @param {string} name @param {object} device */
async function builder(name, device) {
  const page = await (await browser.newContext(device)).newPage();
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(server.url);
  await signUp(page, name);
  await press(page, "Build");
  await press(page, "Go to my workshop");
  await sees(page, "#build-status", "This room is yours");
  return page;
}

/** @param {Page} page */
async function saveRule(page) {
  await press(page, "Save the rule");
  await sees(page, "#build-status", "Saved");
}

test("rules from pickers make a game that can be won, with no Lua typed", async () => {
  const page = await builder("Ann", PHONE);
  const dialog = page.getByRole("dialog");
  await press(page, "Add a rule");
  await dialog.getByRole("combobox", { name: "When" }).selectOption("verb");
  await dialog.getByLabel("What they type").fill("pull lever, Tug lever");
  await dialog.getByLabel("The words").fill('It says "clunk" \\ twice.');
  await press(page, "Add something that happens");
  await dialog.getByRole("combobox", { name: "Then" }).last().selectOption("set");
  await dialog.getByLabel("The flag’s name").fill("Lever pulled");
  await screenshot(page, "rule-phone");
  await checkAccess(page);
  await saveRule(page);

  await page.waitForTimeout(500);
  await press(page, "Add a rule");
  await dialog.getByRole("combobox", { name: "When" }).selectOption("verb");
  await dialog.getByLabel("What they type").fill("fly");
  await press(page, "Add a condition");
  await dialog.getByRole("combobox", { name: "If" }).selectOption("flagged");
  await dialog.getByLabel("The flag’s name").fill("lever pulled");
  await dialog.getByRole("combobox", { name: "Then" }).selectOption("win");
  await dialog.getByLabel("Otherwise say").fill("Not yet.");
  await saveRule(page);

  await page.waitForTimeout(500);
  await press(page, "Try it");
  await sees(page, "#log", "This is a trial");
  await type(page, "fly", "Not yet.");
  await type(page, "tug the lever", 'It says "clunk" \\ twice.');
  await type(page, "fly", "You have won");
});

test("saving with Ctrl+S leaves the cursor and the last line end where they were", async () => {
  const page = await builder("Bea", { viewport: { width: 1200, height: 800 } });
  const description = page.getByRole("textbox", { name: "Description", exact: true });
  await description.fill("One.\n");
  await description.press("Control+s");
  await sees(page, "#build-status", "Saved");
  await page.keyboard.type("Two.");
  assert.equal(await description.inputValue(), "One.\nTwo.");
});
