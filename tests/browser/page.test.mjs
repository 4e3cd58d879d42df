// The page, used as players use it.

/** @import { BrowserContextOptions, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { PASSWORD, PHONE, checkAccess, launch, press, screenshot, sees, serve, signUp, type } from "./harness.mjs";

const [server, browser] = await Promise.all([serve(), launch()]);
/** @type {string[]} */
const complaints = [];

after(async () => {
  await Promise.all([browser.close(), server.stop()]);
  assert.deepEqual(complaints, []);
});

/** @param {BrowserContextOptions} options @param {(page: Page) => Promise<unknown>} [prepare] */
async function visit(options = {}, prepare) {
  const page = await (await browser.newContext(options)).newPage();
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("console", (message) => /Content Security Policy|Trusted/.test(message.text()) && complaints.push(message.text()));
  page.setDefaultTimeout(20_000);
  await prepare?.(page);
  await page.goto(server.url);
  return page;
}

/** @param {Page} page */
const story = (page) => page.locator("#earlier > *, #log > *").allTextContents();

/** @param {Page} page @param {string} kind @param {string} name */
async function make(page, kind, name, answer = `Made ${name}.`) {
  await page.getByText("Make something new").click();
  await page.locator("#make-kind").selectOption(kind);
  await page.getByLabel("Called").fill(name);
  if (kind === "detail") await page.getByLabel("What a look shows").fill(`A fine ${name}.`);
  await press(page, "Make it");
  await sees(page, "#build-status", answer);
}

test("a newcomer signs up, walks, builds a room, mends and saves a script, and resumes after a reload", async () => {
  const page = await visit();
  await checkAccess(page);
  await signUp(page, "Aino");
  await sees(page, "#log p", "for longer than anyone in the village");
  await sees(page, "#log pre", "| TO LET |");
  await sees(page, "#log p", /^- no <b>hawkers<\/b>$/);
  await press(page, "get lantern");
  await sees(page, "#belongings", "lantern");
  await page.getByRole("link", { name: "north" }).click();
  await sees(page, "#map .current", "Parlour");
  await page.locator("#map .near").click();
  await sees(page, "#room-name", "Porch");
  await checkAccess(page);

  await press(page, "Build");
  await press(page, "Go to my workshop");
  await make(page, "room", "Attic");
  await press(page, "North");
  await sees(page, "#sheet h2", "Attic");
  await page.getByLabel("Description", { exact: true }).fill("Trunks stand under the rafters.");
  await page.getByText("More settings").click();
  await page.getByLabel("MDL script").fill('LABEL look around(pprnt("A moth flies up."))');
  await sees(page, ".problems", /Line 1: .*pprint/);
  await sees(page, ".cm-lintRange-error", "pprnt");
  await checkAccess(page);
  await press(page, "Save");
  await sees(page, "#build-status", "MDL script is not saved");
  await press(page, /^Line 1/);
  await page.keyboard.type("pprint");
  await sees(page, ".problems", "No errors.");
  await sees(page, ".explained", "pprint(");

  const before = await story(page);
  await page.reload();
  await sees(page, ".tok-function", "pprint");
  assert.deepEqual(await story(page), before);
  assert.equal(await page.locator("#log > *").count(), 0, "a replay is kept out of the live region");
  await press(page, "Save");
  await sees(page, "#build-status", "Saved: Description, MDL script.");
  await type(page, "look", "A moth flies up.");
  await sees(page, "#log", "Trunks stand under the rafters.");

  await page.getByText("History and undo").click();
  await press(page, /^undo: changed Description and MDL script of room Attic/);
  await sees(page, "#build-status", "Undone");
  await page.getByText("More settings").click();
  await page.getByRole("button", { name: "Start from an example" }).last().click();
  await press(page, "Save");
  await sees(page, "#build-status", "Saved: MDL script.");
  await type(page, "look", "Dust turns in the light.");
});

test("on a phone, a builder makes things, and uploads and downloads a BOOK", async () => {
  const page = await visit(PHONE);
  await signUp(page, "Bea");
  await checkAccess(page);
  await press(page, "Around");
  await checkAccess(page);
  await press(page, "Build");
  await press(page, "Go to my workshop");
  await make(page, "detail", "window");
  for (const [kind, name] of [["object", "tin whistle"], ["monster", "Wick"]]) {
    await make(page, kind, name);
    await sees(page, "#sheet h2", name);
    await press(page, "Start from an example");
    await sees(page, ".problems", "No errors.");
    await press(page, "Save");
    await sees(page, "#build-status", "Saved: Lua script.");
  }

  const [dosChooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Upload a BOOK")]);
  await dosChooser.setFiles({ name: "dos.book", mimeType: "text/plain", buffer: Buffer.from("Where?\r\n..H\x84me.\r\n", "latin1") });
  await page.locator("#encoding select").selectOption("cp437");
  await sees(page, "#encoding pre", "..Häme.");
  await press(page, "Use this");
  await sees(page, "#build-status", "Read dos.book.");

  // As Notepad saves it, and too large for one frame.
  const filler = Array.from({ length: 2000 }, (_, n) => `What is in box number ${n}?\r\n..Only the number ${n} again.\r\n`);
  const buffer = Buffer.from(`\ufeffWhere do you live?\r\n..In Hämeenlinna.\r\n${filler.join("")}`, "utf16le");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Upload a BOOK")]);
  await chooser.setFiles({ name: "wick.book", mimeType: "text/plain", buffer });
  await sees(page, "#build-status", "Read wick.book.");
  await press(page, "Save");
  await sees(page, "#build-status", "Saved: Personality.");
  await page.getByText("More settings").click();
  await checkAccess(page);
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the BOOK")]);
  assert.match(readFileSync(await download.path(), "utf8"), /Where do you live\?\s+\.\.In Hämeenlinna\./);

  await press(page, "Story");
  await type(page, "say Wick, where do you live?", "In Hämeenlinna.");
  await type(page, "look window", "A fine window.");
});

test("the keyboard alone completes, recalls, hides passwords, leaves and logs in again", async () => {
  const page = await visit();
  const [box, keys] = [page.locator("#command"), page.keyboard];
  await keys.type("Eero");
  await keys.press("Tab");
  await keys.type(`${PASSWORD}\n`);
  await sees(page, "#log", "Exits:");
  await keys.type("look eav");
  await keys.press("Tab");
  await page.waitForFunction(() => document.querySelector("input#command:focus") && /** @type {any} */ (document.activeElement).value === "look eaves");
  await keys.press("Enter");
  await sees(page, "#log", "Swallows");
  await keys.type("set password\n");
  await page.locator("#command[type=password]").waitFor();
  await keys.type(`${PASSWORD}\n`.repeat(3), { delay: 5 });
  await sees(page, "#log", "is changed");
  await page.locator("#command[type=text]").waitFor();
  await keys.press("ArrowUp");
  assert.equal(await box.inputValue(), "set password");
  assert.ok(!(await story(page)).join().includes(PASSWORD));

  await press(page, "Menu");
  await checkAccess(page);
  await press(page, "Leave the world");
  await page.locator("#gate-password:focus").waitFor();
  await keys.type("not the password\n");
  await sees(page, "#gate-problem", "do not match");
  await page.getByLabel("Password", { exact: true }).fill(PASSWORD);
  await keys.press("Enter");
  await sees(page, "#log", "Exits:");
});

test("with a screen reader, a game is played line by line", async () => {
  const page = await visit();
  await page.getByLabel("I use a screen reader").check();
  await signUp(page, "Gus");
  await type(page, "north", "Dust sheets");
  await type(page, "use cabinet", "Brainiac");
  assert.ok(await page.locator("#game").isHidden());
});

test("things open, show what they hold and vanish in the dark, and the map has diagonal and named exits", async () => {
  const page = await visit(PHONE);
  await signUp(page, "Hal");
  const lines = [
    "@workshop", "make chest", "set object chest container in", "set object chest closable yes", "make coin", "make cloak", "set object cloak wearable yes",
    "form Cellar", "form Loft", "link northeast Cellar southwest", 'link "rope ladder" Loft down', "set exit northeast closable yes", "northeast", "set room dark yes", "southwest",
  ];
  for (const line of lines) await page.locator("#command").fill(line).then(() => page.keyboard.press("Enter"));
  await type(page, "say ready", "Ready.");
  await press(page, "Around");
  /** A tap shows its answer in the story. @param {string} name */
  const tap = (name) => page.locator("#around").getByRole("button", { name, exact: true }).press("Enter").then(() => press(page, "Around"));
  for (const name of ["get coin", "put coin in chest", "get cloak", "wear cloak", "close northeast"]) await tap(name);
  await sees(page, "#here li", /coin.*in it/);
  await sees(page, "#belongings li", /cloak.*worn.*remove/);
  await sees(page, "#exits button", "(closed)");
  await sees(page, "#map .named", "rope ladder");
  assert.ok(await page.locator("#map line").evaluateAll((lines) => lines.some((line) => Number(line.getAttribute("x2")) > 0 && Number(line.getAttribute("y2")) < 0)));
  await checkAccess(page);
  await screenshot(page, "around");
  for (const name of ["close chest", "open northeast", "Northeast"]) await tap(name);
  await sees(page, "#here", "too dark to see");
});

test("a save that would replace someone else's text shows both, and nothing half succeeds", async () => {
  const page = await visit();
  await signUp(page, "Ivy");
  await press(page, "Build");
  await press(page, "Go to my workshop");
  await page.getByLabel("Description", { exact: true }).fill("Mine, with care.");
  await type(page, "set room primary Theirs, in haste.", "is set");
  await press(page, "Save");
  await sees(page, "#build-status", "Nothing is saved");
  await sees(page, ".clash", "Theirs, in haste.");
  assert.equal(await page.getByLabel("Description", { exact: true }).inputValue(), "Mine, with care.");
  await page.getByLabel("Lua script").fill("if true then -- a note");
  await sees(page, ".problems", /Line 1: .*end/);
  await checkAccess(page);
  await screenshot(page, "clash");
  await page.getByLabel("Lua script").fill("");
  await press(page, "Keep mine");
  await press(page, "Save");
  await sees(page, "#build-status", "Saved: Description.");
  await type(page, "look", "Mine, with care.");

  await make(page, "detail", "window");
  await make(page, "detail", "Window", "has a detail called Window already");
  await page.getByText("Make something new").click();
  await make(page, "monster", "Moth");
  await page.getByLabel("Personality").fill("Hello\n.Only one dot.");
  await press(page, "Save");
  await sees(page, "#build-status", /Personality is not saved.*line 1/is);
  assert.equal((await story(page)).join().match(/is set/g)?.length, 1, "only the typed command is answered in the story");
});
