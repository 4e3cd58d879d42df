// A game is built and published from forms, and a class and a guest each play it afresh.

/** @import { BrowserContext, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PASSWORD, PHONE, checkAccess, launch, press, screenshot, sees, serve, signUp, type } from "./harness.mjs";

const [server, browser] = await Promise.all([serve(), launch()]);
/** @type {string[]} */
const complaints = [];
/** @type {Page} */
let author;
let link = "";

after(async () => {
  await Promise.all([browser.close(), server.stop()]);
  assert.deepEqual(complaints, []);
});

/** @param {BrowserContext} context */
async function visit(context, url = server.url) {
  const page = await context.newPage();
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.setDefaultTimeout(60_000);
  await page.goto(url);
  return page;
}

/** @param {Page} page @param {string | RegExp} name @param {string | RegExp} answer */
async function doing(page, name, answer) {
  await press(page, name);
  await sees(page, "#build-status, #publishing-status", answer);
}

/** Taps a button as a person would, who does not tap twice within half a second. @param {Page} page @param {string} name @param {string} answer */
async function tap(page, name, answer) {
  const answers = page.locator("#log > :not(.echo)").filter({ hasText: answer });
  const before = await answers.count();
  await page.waitForTimeout(500);
  await press(page, name);
  await answers.nth(before).waitFor();
}

/** @param {Page} page @param {string} name */
async function makeObject(page, name) {
  await page.getByText("Make something new").click();
  await page.locator("#make-kind").selectOption("object");
  await page.getByLabel("Called").fill(name);
  await doing(page, "Make it", `Made ${name}`);
  await sees(page, "#sheet h2", name);
}

/** @param {Page} page */
async function win(page) {
  await tap(page, "Open chest", "In the chest you see");
  await tap(page, "Get key", "You take the key");
  await tap(page, "Unlock north", "You unlock");
  await tap(page, "Open north", "You open the door");
  await tap(page, "North", "You have won");
}

test("a key in a chest is built from forms, tried and published", async () => {
  const page = (author = await visit(await browser.newContext(PHONE)));
  await signUp(page, "Ann");
  await press(page, "Build");
  await doing(page, "Go to my workshop", "This room is yours");
  await page.getByRole("textbox", { name: "Name", exact: true }).fill("Porch");
  await page.getByRole("textbox", { name: "Description", exact: true }).fill("Rain drums on the roof of the porch.");
  await doing(page, "Save", "Saved");
  await makeObject(page, "chest");
  await page.getByLabel("Container").selectOption("in");
  await page.getByLabel("Opens and closes").selectOption("yes");
  await page.getByLabel("Starts", { exact: true }).selectOption("closed");
  await doing(page, "Save", "Saved");
  await makeObject(page, "key");
  await page.getByLabel("Starts in").selectOption("chest");
  await doing(page, "Save", "Saved");
  await press(page, "Add a room to the north");
  await page.keyboard.type("Vault");
  await doing(page, "Make it", "Made Vault.");
  await press(page, "exit North");
  await page.getByLabel("Opens and closes").selectOption("yes");
  await page.getByLabel("Locked with").fill("key");
  await page.getByLabel("Starts", { exact: true }).selectOption("locked");
  await doing(page, "Save", "Saved");
  await press(page, "Edit Vault");
  await sees(page, "#sheet h2", "Vault");
  await page.getByLabel("Ends the game as").selectOption("won");
  await doing(page, "Save", "Saved");
  await screenshot(page, "build-phone");

  await press(page, "Try it");
  await sees(page, "#log", "This is a trial");
  await win(page);
  await page.waitForTimeout(500);
  await press(page, "Build");
  await press(page, "Back to building");
  await sees(page, "#sheet h2", "Vault");

  await press(page, "Publish");
  await page.getByLabel("Title", { exact: true }).fill("The <Locked> Vault");
  await page.getByLabel("A sentence or two about it").fill('One key, one chest\nand "one" door.');
  await page.getByLabel("Others may take a copy and change it").check();
  await page.waitForTimeout(500);
  await doing(page, "Publish it", "Published The <Locked> Vault.");
  await page.waitForTimeout(500);
  await press(page, "Make a link");
  await page.getByRole("img", { name: "A QR code of the address" }).waitFor();
  link = await page.getByLabel("The game’s address").inputValue();
  assert.match(link, /\/play\/[a-z2-9]{20}$/);
  await screenshot(page, "publish-phone");
  await checkAccess(page);
  await press(page, "Close");
});

test("25 players and a guest each win it at the same time", async () => {
  const classroom = await browser.newContext(PHONE);
  const pupils = [];
  for (const letter of "ABCDEFGHIJKLMNOPQRSTUVWXY") {
    const page = await visit(classroom);
    await page.getByLabel("I am new").check();
    await page.getByLabel("Name", { exact: true }).fill(`Pupil${letter}`);
    await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
    await press(page, "Enter and choose a game");
    const card = page.getByRole("article", { name: "The <Locked> Vault" });
    await card.waitFor();
    if (letter === "B") await screenshot(page, "shelf-phone").then(() => checkAccess(page));
    await card.getByRole("button", { name: "Play", exact: true }).click();
    await sees(page, "#log", "Rain drums");
    pupils.push(page);
  }
  const guest = await visit(await browser.newContext(PHONE), link);
  await sees(guest, "#log", "Rain drums");
  assert.equal(await guest.title(), "The <Locked> Vault");
  await screenshot(guest, "guest-phone");
  await checkAccess(guest);

  await Promise.all([...pupils, guest].map(win));
  await screenshot(guest, "guest-won");
  await checkAccess(guest);
  assert.doesNotMatch(await guest.locator("body").innerText(), /Ann|Pupil|Great Hall|Build/);
  await classroom.close();
});

test("a guest's browser comes back to its play, after a crash too, until the link ends", async () => {
  const phone = await browser.newContext(PHONE);
  const first = await visit(phone, `${link}.`);
  await tap(first, "Open chest", "In the chest you see");
  await tap(first, "Get key", "You take the key");
  await type(first, "polish key", "You rub");
  await server.end("SIGKILL");
  await server.startAgain();
  await first.locator("#log h2").filter({ hasText: "The <Locked> Vault" }).nth(1).waitFor();
  await type(first, "inventory", "You carry a key");

  const second = await visit(phone, link);
  await sees(first, "#doorstep", "Carry on playing");
  await tap(second, "Undo", 'You take back "get key"');
  await type(second, "who", "The game did not understand that");
  await type(second, "@who", "no command of this game");
  await type(second, "polish chest", "You rub the chest");

  await author.getByText("How it has been played").click();
  await sees(author, "#report", "27 began, 26 won and 0 lost.");
  await sees(author, "#report", "Stopped: 1 in Porch.");
  await sees(author, "#report", "polish chest");
  await author.locator("#report").scrollIntoViewIfNeeded();
  await screenshot(author, "report-phone");
  await checkAccess(author);
  await press(author, "Publish");
  await author.waitForTimeout(500);
  await doing(author, "End the link", "The link has ended");
  await sees(second, "#doorstep", "This link has ended");
  await second.reload();
  await sees(second, "#doorstep", "This link has ended");
  await screenshot(second, "link-ended");
});

test("two friends play together, and one remixes it, by tapping alone", async () => {
  const [bea, cy] = [await visit(await browser.newContext()), await visit(await browser.newContext())];
  await Promise.all([signUp(bea, "Bea"), signUp(cy, "Cy")]);
  await press(bea, "Games");
  await press(bea, "With friends");
  await bea.getByLabel("Cy", { exact: true }).check();
  await screenshot(bea, "shelf-wide");
  await bea.waitForTimeout(500);
  await press(bea, "Invite them and play");
  await cy.getByRole("link", { name: "@play with Bea" }).click();
  await sees(bea, "#log", "Cy has joined the game.");
  await tap(cy, "open chest", "In the chest you see");
  await sees(bea, "#here", "key");
  await screenshot(bea, "party-wide");

  await press(cy, "Games");
  await cy.getByRole("button", { name: "Remix" }).dblclick();
  await sees(cy, "#sheet h2", "Porch");
  await type(cy, "@areas cy", "cy/");
  assert.equal(await cy.locator("#log table").last().locator("tbody tr").filter({ hasText: "cy/" }).count(), 1);
});
