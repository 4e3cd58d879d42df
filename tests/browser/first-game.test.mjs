// The manual's "Your first game", followed step by step on a phone. With UPDATE_DOCS=1 it retakes that page's pictures.

/** @import { Locator, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { PHONE, checkAccess, illustrate, launch, press, screenshot, sees, serve, signUp, type } from "./harness.mjs";

const [server, browser] = await Promise.all([serve(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

const MANUAL = readFileSync(new URL("../../docs/first-game.md", import.meta.url), "utf8").replace(/\s+/g, " ");
const MEDIA = new URL("../../worlds/mislaid/media/", import.meta.url);
const BEACH = { name: "Beach.JPG", buffer: readFileSync(new URL("tideline.jpg", MEDIA)) };
const HALL = { name: "home.jpg", buffer: readFileSync(new URL("great-hall.jpg", MEDIA)) };
const WAVES = { name: "waves.mp3", buffer: readFileSync(new URL("waves.mp3", MEDIA)) };
const BELL = { name: "bell.mp3", buffer: readFileSync(new URL("midnight/bell.mp3", MEDIA)) };
let link = "";

/** The page notes each sound that begins to play. @param {string} url */
async function visit(url) {
  const page = await (await browser.newContext({ ...PHONE, deviceScaleFactor: 1.5 })).newPage();
  page.on("pageerror", (error) => assert.fail(error));
  page.on("console", (message) => assert.doesNotMatch(message.text(), /Content Security Policy/));
  page.on("dialog", (dialog) => dialog.accept());
  await page.addInitScript(() => {
    const [play, heard] = [HTMLMediaElement.prototype.play, new Set()];
    Object.assign(window, { heard });
    HTMLMediaElement.prototype.play = function () {
      return play.call(this).then(() => void heard.add(this));
    };
  });
  await page.goto(url);
  return page;
}

/** Waits until just these sounds are playing. @param {Page} page @param {string} wanted Such as `loop once`. */
function hears(page, wanted) {
  const playing = `[...heard].filter((audio) => !audio.paused).map((audio) => (audio.loop ? "loop" : "once")).join(" ")`;
  return waitUntil(async () => (await page.evaluate(playing)) === wanted, `sounds "${wanted}"`);
}

/** @param {() => Promise<boolean>} holds @param {string} what */
async function waitUntil(holds, what) {
  for (let tries = 0; !(await holds()); tries++) {
    assert.ok(tries < 300, `waited in vain for ${what}`);
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** Waits until a picture has come whole. @param {Page | Locator} within @param {string} name */
function seesPicture(within, name) {
  const picture = within.getByRole("img", { name }).last();
  return waitUntil(() => picture.evaluate((/** @type {HTMLImageElement} */ image) => image.naturalWidth > 0), name);
}

/** Gives the name of a control, which the manual must have in bold. @param {string} name */
function named(name) {
  assert.ok(MANUAL.includes(`**${name}**`), `the manual does not mention ${name}`);
  return name;
}

/** @param {Page} page @param {string} name @param {string} answer */
async function doing(page, name, answer) {
  await press(page, named(name));
  await sees(page, "#build-status, #publishing-status", answer);
}

/** @param {Locator} within @param {string} label @param {{ name: string, buffer: Buffer }} file */
async function upload(within, label, file) {
  await within.page().waitForTimeout(500);
  const button = within.getByRole("button", { name: named(label) });
  const [chooser] = await Promise.all([within.page().waitForEvent("filechooser"), button.click()]);
  await chooser.setFiles({ ...file, mimeType: "application/octet-stream" });
  return chooser;
}

/** @param {Page} page @param {string} kind @param {string} name */
async function make(page, kind, name) {
  await page.getByText(named("Make something new")).click();
  await page.locator("#make-kind").selectOption({ label: named(kind) });
  await page.getByLabel("Called").fill(name);
  await doing(page, "Make it", "Made");
  await sees(page, "#sheet h2", name);
}

/** @param {Page} page @param {string} label */
function field(page, label) {
  return page.locator("#sheet").getByLabel(named(label), { exact: true });
}

/** @param {Locator} target */
function bringToTop(target) {
  return target.evaluate((element) => element.scrollIntoView());
}

test("a game with a picture, a sound and an ending is made on a phone, with no Lua typed", async () => {
  const page = await visit(server.url);
  const [sheet, dialog] = [page.locator("#sheet"), page.getByRole("dialog")];
  await signUp(page, "Ida");
  await press(page, named("Build"));
  await doing(page, "Go to my workshop", "This room is yours");
  await make(page, "Area of its own", "Beach");
  await field(page, "Description").fill("You are washed up on a beach. A house stands to the north.");
  await doing(page, "Save", "Saved: Description.");
  await bringToTop(page.locator("#game-buttons"));
  await illustrate(page, "first-game/room");

  const camera = await upload(sheet, "Take a photo", { name: "image.jpg", buffer: Buffer.from("%PDF-1.7") });
  assert.equal(await camera.element().getAttribute("capture"), "environment");
  await sees(page, "#sheet .problem", "image.jpg is a PDF document.");
  await upload(sheet, "Upload a picture", BEACH);
  await sees(page, "#build-status", "Saved: Picture.");
  await field(page, "Caption").fill("Buttons on the sand, at sunset.");
  await upload(sheet, "Upload a sound", WAVES);
  await sees(page, "#build-status", "Saved: Caption, Sound.");
  await bringToTop(sheet.getByText("Picture", { exact: true }));
  await seesPicture(sheet, "The picture beach");
  await illustrate(page, "first-game/picture");
  await checkAccess(page);

  await make(page, "Object", "bell");
  await field(page, "Description").fill("It is brass, and wants to be rung.");
  await doing(page, "Save", "Saved: Description.");
  await press(page, "Add a room to the north");
  await page.keyboard.type("House");
  await doing(page, "Make it", "Made House.");
  await press(page, named("exit North"));
  await field(page, "Starts").selectOption(named("locked"));
  await doing(page, "Save", "Saved: Starts.");

  await press(page, named("object bell"));
  await sees(page, "#sheet h2", "bell");
  await press(page, named("Add a rule"));
  await dialog.getByLabel("The verb").fill("ring, shake");
  await dialog.getByLabel("The words").fill("Somebody opens the door of the house.");
  await press(page, named("Add something that happens"));
  await dialog.getByRole("combobox", { name: "Then" }).last().selectOption({ label: named("Open an exit") });
  await dialog.getByLabel("The exit").selectOption({ label: named("north from Beach") });
  await press(page, "Add something that happens");
  await dialog.getByRole("combobox", { name: "Then" }).last().selectOption({ label: named("Play a sound") });
  await upload(dialog, "Upload a sound", BELL);
  await dialog.getByLabel("The sound bell").waitFor();
  await dialog.getByLabel("What it sounds like").fill("Dong, dong, dong!");
  await bringToTop(dialog.getByRole("heading", { name: "A rule for bell" }));
  await illustrate(page, "first-game/rule");
  await checkAccess(page);
  await doing(page, "Save the rule", "Saved: Lua script.");

  await press(page, "Edit House");
  await sees(page, "#sheet h2", "House");
  await field(page, "Description").fill("There is a fire, and everything that you ever lost.");
  await field(page, "Ends the game as").selectOption(named("won"));
  await doing(page, "Save", "Saved");
  await press(page, "Add a rule");
  await dialog.getByRole("combobox", { name: "Then" }).selectOption({ label: named("Show a picture") });
  await upload(dialog, "Upload a picture", HALL);
  await seesPicture(dialog, "The picture home");
  await dialog.getByLabel("What it shows").fill("A warm hall.");
  await doing(page, "Save the rule", "Saved: Lua script.");

  await press(page, named("Try it"));
  await seesPicture(page.locator("#log"), "Buttons on the sand");
  await type(page, "north", "is closed");
  await type(page, "ring bell", "Somebody opens the door");
  await illustrate(page, "first-game/trying");
  await type(page, "north", "You have won");
  await press(page, named("Stop trying"));

  await press(page, "Build");
  await press(page, named("Publish"));
  await dialog.getByLabel("Title", { exact: true }).fill("Washed Up");
  await dialog.getByLabel("A sentence or two about it").fill("Find a way in before the sun goes down.");
  await dialog.getByLabel(named("Its picture")).selectOption("home");
  await dialog.getByLabel("What the picture shows").fill("A fire among shelves.");
  await screenshot(page, "publish-with-picture");
  await doing(page, "Publish it", "Published Washed Up.");
  assert.equal(await page.locator("#publishing-findings").textContent(), "");
  await press(page, named("Make a link"));
  await page.getByRole("img", { name: "A QR code of the address" }).waitFor();
  link = await page.getByLabel("The game’s address").inputValue();
  await illustrate(page, "first-game/link");
  await press(page, "Close");

  await page.getByText("Pictures and sounds", { exact: true }).click();
  await sees(page, "#media-body", /used \d+ KB of 20 MB/);
  await bringToTop(page.locator("#media"));
  await screenshot(page, "media-list");
  await checkAccess(page);
  await press(page, "Remove the sound waves");
  await sees(page, "#build-status", "Removed the sound waves.");
  await press(page, "Games");
  await seesPicture(page.getByRole("article", { name: "Washed Up" }), "A fire among shelves.");
  await screenshot(page, "shelf-with-picture");
});

test("a guest sees its pictures, hears its sounds once they are on, and wins", async () => {
  const page = await visit(link);
  await sees(page, "#log", "You are washed up");
  await seesPicture(page.locator("#log"), "A fire among shelves.");
  await screenshot(page, "guest-opening");
  await hears(page, "");
  await press(page, "Sound");
  await hears(page, "loop");
  await type(page, "shake the bell", "[Dong, dong, dong!]");
  await hears(page, "loop once");
  await checkAccess(page);

  // A reload keeps the setting, and does not ring the bell again.
  await page.reload();
  await sees(page, "#earlier", "[Dong, dong, dong!]");
  await page.locator("#sound-switch[aria-pressed=true]").waitFor();
  await page.locator("#command").tap();
  await hears(page, "loop");
  await type(page, "north", "You have won");
  await seesPicture(page.locator("#log"), "A warm hall.");
  await hears(page, "");
  await screenshot(page, "guest-ending");
  await page.locator("#command").fill("quit");
  await page.keyboard.press("Enter");
  await seesPicture(page.locator("#doorstep"), "A fire among shelves.");
});

test("a manager sees every upload, removes one from the published game, and turns uploading off", async () => {
  const page = await visit(server.url);
  await signUp(page, "Teacher");
  await type(page, server.welcome().match(/@claim \S+/)?.[0] ?? "", "manager");
  await press(page, "Host");
  await press(page, "Uploads");
  await sees(page, "#host article", /beach.*By ida.*In ida\/beach/);
  await screenshot(page, "uploads");
  await checkAccess(page);
  await press(page, "Remove: beach");
  await sees(page, "#host-status", "The picture beach is removed");
  await press(page, "Turn uploading off");
  await sees(page, "#host-status", "Uploading is off.");

  const guest = await visit(link);
  await sees(guest, "#log", "You are washed up");
  assert.equal(await guest.getByRole("img", { name: "Buttons on the sand" }).count(), 0);
  const pupil = await visit(server.url);
  await signUp(pupil, "Eero");
  await press(pupil, "Build");
  await press(pupil, "Go to my workshop");
  await upload(pupil.locator("#sheet"), "Upload a picture", HALL);
  await sees(pupil, "#sheet .problem", "A manager has turned off the uploading");
});
