// The starter world's own game, as a newcomer meets it on a phone.

import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PASSWORD, PHONE, checkAccess, launch, press, screenshot, sees, serve, type } from "./harness.mjs";

const [server, browser] = await Promise.all([serve({ source: [] }), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

const WINNING_LINES = [
  ["take the key", "You pick up"],
  ["east", "Bakery"],
  ["take the fish", "sardine"],
  ["go outside", "Market Square"],
  ["unlock the door", "You unlock"],
  ["open door and go in", "Clock Shop"],
  ["search desk", "lantern"],
  ["take lamp and light it", "buttery yellow"],
  ["down", "oil can"],
  ["get oil", "You pick up"],
  ["up then up", "A cat is asleep"],
  ["feed the cat", "like a tax"],
  ["take crank and go up", "Bell Loft"],
  ["oil the clock", "tower sighs"],
  ["wind it up", "You have won"],
];

test("the model game is won from the first page, and then remixed", async () => {
  const page = await (await browser.newContext(PHONE)).newPage();
  page.on("pageerror", (error) => assert.fail(error));
  await page.goto(server.url);
  await page.getByLabel("I am new").check();
  await page.getByLabel("Name", { exact: true }).fill("Ann");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await press(page, "Enter and choose a game");
  await page.getByRole("article", { name: "Five to Midnight" }).getByRole("button", { name: "Play", exact: true }).click();
  await type(page, "lift the mat", "you find an iron key");
  await screenshot(page, "model-game");
  await press(page, "Around");
  await sees(page, "#status", "To do: oil the clockwork");
  await screenshot(page, "model-game-around");
  await checkAccess(page);
  await press(page, "Story");
  for (const [line, answer] of WINNING_LINES) await type(page, line, answer);

  await press(page, "Leave");
  await sees(page, "#quick", "Who");
  await type(page, "@remix system/midnight", "ann/");
  await type(page, "@visit ann/midnight", "Market Square");
  await type(page, "@try", "This is a trial");
  await type(page, "look under mat", "you find an iron key");
});
