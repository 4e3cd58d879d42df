// The starter world's own game, as a newcomer meets it on a phone.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PASSWORD, PHONE, checkAccess, illustrate, launch, press, screenshot, sees, serve, signUp, type } from "./harness.mjs";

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
  await page.getByRole("dialog").waitFor({ state: "hidden" });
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

test("the README's pictures show the model game as it is played and taken apart", async () => {
  /** @param {string} name @param {object} device */
  const enter = async (name, device) => {
    const page = await (await browser.newContext({ ...device, deviceScaleFactor: 1.5 })).newPage();
    await page.goto(server.url);
    await signUp(page, name);
    return page;
  };
  /** @param {Page} page @param {string} name */
  const showing = async (page, name) => {
    await page.getByRole("img", { name }).last().evaluate((/** @type {HTMLImageElement} */ image) => image.decode());
    return `data:image/png;base64,${(await page.screenshot()).toString("base64")}`;
  };
  const phone = await enter("Ida", { ...PHONE, viewport: { width: 390, height: 760 } });
  await press(phone, "Games");
  const shelf = await showing(phone, "A pigeon asleep");
  await phone.getByRole("article", { name: "Five to Midnight" }).getByRole("button", { name: "Remix" }).click();
  await sees(phone, "#sheet h2", "Market Square");
  await press(phone, "Add a rule");
  const rule = phone.getByRole("dialog");
  await rule.getByRole("combobox", { name: "When" }).selectOption("verb");
  await rule.getByLabel("What they type").fill("look up, look at tower");
  await rule.getByRole("combobox", { name: "Then" }).selectOption("picture");
  await rule.getByLabel("The picture", { exact: true }).selectOption("clock");
  const making = await showing(phone, "The picture clock");
  await press(phone, "Close");
  await press(phone, "Try it");
  await sees(phone, "#log", "This is a trial");
  await type(phone, "look", "last night of the year");
  const playing = await showing(phone, "Snow falls on a crowd");

  const sheet = await (await browser.newContext({ viewport: { width: 1300, height: 640 } })).newPage();
  const phones = [making, playing, shelf].map((source) => `<img src="${source}" height="580" style="border: 6px solid #2a241d; border-radius: 22px">`);
  await sheet.setContent(`<body style="display: flex; gap: 60px; justify-content: center; align-items: center; height: 100vh; margin: 0; background: #e9dfc9">${phones.join("")}`);
  await illustrate(sheet, "phones");

  const desk = await enter("Mo", { viewport: { width: 1400, height: 1010 } });
  await type(desk, "@remix system/midnight", "mo/");
  await press(desk, "Build");
  await type(desk, "@visit mo/midnight", "Market Square");
  await showing(desk, "The picture square");
  await illustrate(desk, "building");
});
