// A teacher's first lesson, from the school's list to everyone's results, with no shell.

/** @import { Page } from "playwright-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { strToU8, zipSync } from "fflate";

import { PHONE, checkAccess, launch, press, screenshot, sees, serve, signUp, type } from "./harness.mjs";

// The server's own address has no limits, so the class comes through a proxy, from one address of a school's.
const SCHOOL = { "x-forwarded-for": "192.168.7.1" };
const GIVEN = "Émile Ida Otto Nia Väinö Aino Omar Sara Leo Mia Noah Ella Onni Lumi Eino Sofia Hugo Alva Elias Vera Kai Zoe Ali Eva Max Ada Ivo Uma";
const CLASS = [["Emma", "Lind"], ["Emma", "Okafor"], ...GIVEN.split(" ").map((given) => [given, "Berg"])];
const QUIZ = "No.,Question,A,B,C,Answer,Explanation\n1,Which is a fish?,Owl,Pike,Toad,B,It has gills\n";
const [server, browser] = await Promise.all([serve({ settings: 'web.trusted_proxies = ["127.0.0.1"]', passwords: "" }), launch()]);
/** @type {string[]} */
const complaints = [];

after(async () => {
  await Promise.all([browser.close(), server.stop()]);
  assert.deepEqual(complaints, []);
});

/** @param {string[][]} rows */
function workbook(rows) {
  const [main, relations] = ["http://schemas.openxmlformats.org/spreadsheetml/2006/main", "http://schemas.openxmlformats.org/officeDocument/2006/relationships"];
  const cells = (/** @type {string[]} */ row) => row.map((text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`).join("");
  const link = (/** @type {string} */ kind, /** @type {string} */ target) =>
    strToU8(`<Relationships><Relationship Id="r1" Type="${relations}/${kind}" Target="${target}"/></Relationships>`);
  return zipSync({
    "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": strToU8(`<workbook xmlns="${main}" xmlns:r="${relations}"><sheets><sheet name="5B" sheetId="1" r:id="r1"/></sheets></workbook>`),
    "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
    "xl/worksheets/sheet1.xml": strToU8(`<worksheet xmlns="${main}"><sheetData>${rows.map((row) => `<row>${cells(row)}</row>`).join("")}</sheetData></worksheet>`),
  });
}

async function open(options = {}) {
  const page = await (await browser.newContext({ extraHTTPHeaders: SCHOOL, ...options })).newPage();
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("response", (response) => response.status() >= 400 && complaints.push(`${response.status()} ${response.url()}`));
  page.on("dialog", (dialog) => dialog.accept());
  page.setDefaultTimeout(Number(process.env.PATIENCE ?? 120_000));
  await page.goto(server.url);
  return page;
}

/** @param {Page} page @param {string} button @param {string} name @param {Uint8Array | string} content */
async function give(page, button, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

/** @param {Page} page @param {string} button */
async function downloaded(page, button) {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, button)]);
  return readFileSync(await download.path(), "utf8").trim().split("\r\n").slice(1).map((row) => row.split(",").map((cell) => cell.replaceAll('"', "")));
}

/** Mistypes the password once, and then comes in. @param {Page} page @param {string} name @param {string} password */
async function logIn(page, name, password) {
  await page.getByLabel("I have a name").check();
  await page.locator("#gate-name").fill(name);
  for (const [typed, selector, words] of [[`${password}x`, "#gate-problem", "do not match"], [password, "#log", "Exits:"]]) {
    await page.locator("#gate-password").fill(typed);
    await page.keyboard.press("Enter");
    await sees(page, selector, words);
  }
}

/** @param {Page} page @param {string} answer */
async function takeQuiz(page, answer) {
  await press(page, "Games");
  await page.getByRole("article", { name: "Quiz 1" }).getByRole("button").click();
  await page.locator("#game").getByRole("button", { name: new RegExp(answer) }).click();
  await sees(page, "#game", /Correct|Incorrect|Right|Wrong/i);
  await page.waitForTimeout(800);
  await page.keyboard.press("Enter");
  await sees(page, "#game", /\d of 1/);
}

const teacher = await open({ timezoneId: "Asia/Tokyo" });

test("a class of 30 behind one address gets from a list with two Emmas to a table of everyone's results", async () => {
  await signUp(teacher, "Teacher");
  await type(teacher, server.welcome().match(/@claim \S+/)?.[0] ?? "", "manager");
  await type(teacher, "@workshop", "yours");
  await press(teacher, "Host");
  await press(teacher, "Class");
  await give(teacher, "Choose a list", "5B.xlsx", workbook([["Class 5B"], ["First name", "Last name"], ...CLASS]));
  await sees(teacher, "#host .preview tr", /Emma OkaforEmmaO/);
  await screenshot(teacher, "lesson-list");
  await checkAccess(teacher);
  await press(teacher, "Make 30 accounts");
  await sees(teacher, "#host-status", "Added 30 of 30.");

  await teacher.reload();
  await press(teacher, "Host");
  await press(teacher, "Class");
  const cards = await downloaded(teacher, "Download the passwords");
  await press(teacher, "Print the cards");
  await teacher.emulateMedia({ media: "print" });
  await teacher.locator("#cards article").nth(29).waitFor();
  await screenshot(teacher, "lesson-cards");
  await teacher.emulateMedia({ media: "screen" });
  await teacher.getByLabel("An area to start from").selectOption("teacher");
  await press(teacher, "Give each a copy");
  await sees(teacher, "#host-status", "to 30 of 30");
  await press(teacher, "Server");
  await give(teacher, "Install a game", "Quiz (1).csv", QUIZ);
  await sees(teacher, "#host .preview .added", "Pike");
  await screenshot(teacher, "lesson-quiz");
  await press(teacher, "Install it");
  await sees(teacher, "#host-status", "on the shelf");
  await press(teacher, "Results");

  const phones = await Promise.all(cards.map(() => open(PHONE)));
  await Promise.all(phones.map((phone, at) => logIn(phone, cards[at][1].replace("É", "e"), cards[at][2])));
  const fetched = await phones[0].evaluate(() => performance.getEntriesByType("resource").map(({ name }) => new URL(name).pathname));
  assert.deepEqual([...new Set(fetched)].sort(), ["/icon.svg", "/page.css", "/page.js"]);
  await phones[0].getByText("@visit emmal/teacher").click();
  await sees(phones[0], "#log", "Bare boards");
  await type(phones[0], "make lamp", "You make a lamp");
  await Promise.all(phones.map((phone, at) => takeQuiz(phone, at === 1 ? "Owl" : "Pike")));

  await teacher.locator("#pupils tr", { hasText: "1 of 1" }).nth(28).waitFor();
  await sees(teacher, "#pupils tr", /Emma Lind.*Here1 of 1.*Begun, 1 change1 room, 1 thing/);
  await sees(teacher, "#pupils tr", /Emma Okafor.*Here0 of 1.*Not begun/);
  await Promise.all(phones.map((phone) => phone.context().close()));
  await screenshot(teacher, "lesson-results");
  await checkAccess(teacher);
  const table = await downloaded(teacher, "Download the table");
  assert.deepEqual(table.map(([pupil]) => pupil).sort(), CLASS.map((names) => names.join(" ")).sort());
  assert.equal(table.filter((row) => row[2].startsWith("1 of 1")).length, 29);
  assert.equal((await downloaded(teacher, "Download every result")).length, 30);
});

test("the host's page is safe under a thumb", async () => {
  await teacher.setViewportSize(PHONE.viewport);
  await screenshot(teacher, "lesson-results-phone");
  await press(teacher, "Class");
  await teacher.getByLabel("Or paste it").fill("Kim\tNguyen\nLou\tMoreau");
  await press(teacher, "Read it");
  await sees(teacher, "#host .preview", "Which column is which?");
  await teacher.getByLabel("Column 1").selectOption("given");
  await teacher.getByLabel("Column 2").selectOption("family");
  await screenshot(teacher, "lesson-columns-phone");
  await press(teacher, "Use these columns");
  await press(teacher, "Make 2 accounts");
  await sees(teacher, "#host-status", "Added 2 of 2.");

  await teacher.getByLabel("A code for how many").fill("2");
  await teacher.getByRole("button", { name: "Make a code" }).dblclick({ delay: 120 });
  await sees(teacher, "#host-status", "lets 2 people join");
  await press(teacher, "Withdraw");
  await sees(teacher, "#host p", "No code is in use.");

  await press(teacher, "People");
  await teacher.getByRole("button", { name: "Zoe", exact: true }).dblclick({ delay: 120 });
  await sees(teacher, "#host h2", "Zoe Berg");
  assert.equal(await teacher.locator("#host-body").evaluate((body) => body.scrollTop), 0);
  await press(teacher, "Mute");
  const inTenMinutes = (/** @type {number} */ lag) => new Date(Date.now() + 600_000 - lag).toLocaleTimeString("en-US", { timeStyle: "short", timeZone: "Asia/Tokyo" }).split(/\s/)[0];
  await sees(teacher, "#host section", new RegExp(`In force.*mute.*(${inTenMinutes(0)}|${inTenMinutes(-30_000)}|${inTenMinutes(30_000)})`));
  await screenshot(teacher, "lesson-player-phone");
  await checkAccess(teacher);
  await teacher.getByLabel("Name in the world").fill("Zoey");
  await press(teacher, "Rename");
  await sees(teacher, "#host h2", "Zoey");
  await press(teacher, "Remove the account");
  await sees(teacher, "#host-status", "You have removed Zoey.");

  await teacher.goBack();
  await teacher.locator("#host").waitFor({ state: "hidden" });
  await type(teacher, "look", "Exits:");
});
