// The Build panel and the host's page, used as a builder and a teacher use them.

/** @import { BrowserContextOptions, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";

import { strFromU8, unzipSync } from "fflate";

import { PASSWORD, PHONE, checkAccess, launch, press, sees, serve, signUp, type } from "./harness.mjs";

const picture = join(mkdtempSync(join(tmpdir(), "greathall-")), "school.gif");
writeFileSync(picture, Buffer.from("R0lGODlhAQABAIAAAAAAAP///yH5BAEAAAAALAAAAAABAAEAAAIBRAA7", "base64"));
const [server, browser] = await Promise.all([serve({ settings: `[web]\nwelcome = "Class <b>5B</b> builds here."\npicture = '${picture}'` }), launch()]);
/** @type {string[]} */
const complaints = [];

after(async () => {
  await Promise.all([browser.close(), server.stop()]);
  rmSync(dirname(picture), { recursive: true });
  assert.deepEqual(complaints, []);
});

/** @param {BrowserContextOptions} options */
async function visit(options = {}) {
  const page = await (await browser.newContext(options)).newPage();
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("dialog", (dialog) => dialog.accept());
  page.setDefaultTimeout(20_000);
  await page.goto(server.url);
  return page;
}

/** @param {string} name @param {string} password @param {BrowserContextOptions} [options] */
async function logIn(name, password, options) {
  const page = await visit(options);
  await page.getByLabel("I have a name").check();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await page.keyboard.press("Enter");
  await sees(page, "#log", "Exits:");
  return page;
}

/** Presses a button, and waits for what the page says of it. @param {Page} page @param {string | RegExp} name @param {string | RegExp} answer */
async function doing(page, name, answer) {
  await press(page, name);
  await sees(page, "#build-status, #host-status", answer);
}

/** @param {Page} page @param {string} name */
async function edit(page, name) {
  await press(page, `Edit ${name}`);
  await sees(page, "#sheet h2", name);
}

test("the first page has the host's words and picture", async () => {
  const page = await visit();
  await sees(page, "#gate", "Class <b>5B</b> builds here.");
  await page.waitForFunction(() => /** @type {HTMLImageElement} */ (document.getElementById("gate-picture")).naturalWidth === 1);
});

test("a game of three rooms is built and scripted from the map, and played", async () => {
  const page = await visit();
  await signUp(page, "Mo");
  await press(page, "Build");
  await press(page, "Go to my workshop");
  for (const [side, name] of [["north", "Tower"], ["east", "Vault"]]) {
    await press(page, `Add a room to the ${side}`);
    await page.keyboard.type(name);
    await doing(page, "Make it", `Made ${name}.`);
  }
  await edit(page, "Tower");
  await press(page, "Join Vault to the southeast");
  await doing(page, "Make it", "Made an exit southeast, to Vault.");

  const script = page.getByRole("textbox", { name: "Lua script" });
  await script.fill('verb("pray", function(player)\n  area.data.blessed = true\n  \nend)');
  await page.keyboard.press("ArrowUp");
  await page.keyboard.press("End");
  await page.keyboard.type("player:te");
  await sees(page, ".cm-tooltip-autocomplete", "person:tell(text");
  await page.getByRole("option", { name: /^tell.*person/ }).click();
  await page.keyboard.type('("A bell tolls."');
  await sees(page, ".problems", "No errors.");
  await page.keyboard.press("Control+s");
  await sees(page, "#build-status", "Saved: Lua script.");
  await checkAccess(page);

  await edit(page, "Vault");
  await script.fill('verb("dig deep", function(player)\n  player:tell(area.data.prize.name)\nend)');
  await doing(page, "Save", "Saved: Lua script.");
  await page.locator("#command").fill("dig deep");
  await page.keyboard.press("Enter");
  await press(page, /^When it ran: /);
  await page.keyboard.insertText('  player:tell(if area.data.blessed then "Gold!" else "Only dust.")');
  await doing(page, "Save", "Saved: Lua script.");
  await type(page, "dig deep", "Only dust.");
  await type(page, "northwest", "Tower");
  await type(page, "pray", "A bell tolls.");
  await type(page, "southeast", "Vault");
  await type(page, "dig deep", "Gold!");

  await page.getByText("Sharing, log and data").click();
  await sees(page, "#record", "mo");
  await press(page, "Scripts’ log");
  await sees(page, "#record", "nil");
  await doing(page, "Delete", "Deleted the room Vault.");
  await page.getByRole("button", { name: "Edit Vault" }).waitFor({ state: "detached" });
  await page.getByText("History and undo").click();
  await page.getByLabel("Search your changes").fill("no such words");
  await sees(page, "#changes", "No changes were found.");
  await page.getByLabel("Search your changes").fill("vault");
  await doing(page, /^undo: .*Vault/, "Undone");
  await edit(page, "Vault");
  await type(page, "dig deep", "Gold!");
});

test("on a phone, things are edited from anywhere in the area, and deleted", async () => {
  const page = await visit(PHONE);
  await signUp(page, "Pia");
  for (const [line, answer] of [["@workshop", "yours"], ["make brass key", "brass key"], ["bear Wick", "Wick"], ["form Loft", "Loft"], ["link up Loft down", "Loft"], ["up", "Loft"]]) {
    await type(page, line, answer);
  }
  await press(page, "Build");
  await press(page, "exit Down");
  assert.equal(await page.getByLabel("Key", { exact: true }).evaluate((/** @type {HTMLInputElement} */ input) => input.list?.textContent), "brass key");
  await page.getByText("Everything in this area").click();
  await press(page, "monster Wick");
  await sees(page, "#sheet h2", "Wick");
  await page.getByRole("combobox", { name: "Start from a recipe" }).selectOption({ label: "A shop" });
  await sees(page, ".tok-comment", "make apple");
  await doing(page, "Save", "Saved: Lua script.");
  await checkAccess(page);
  await doing(page, "Delete", "Deleted the monster Wick.");
  await edit(page, "Pia's Workshop");
  for (const [kind, name] of [["object", "brass key"], ["exit", "Up"]]) {
    await press(page, `${kind} ${name}`);
    await sees(page, "#sheet h2", name);
    if (kind === "object") await press(page, "Start from an example").then(() => doing(page, "Save", "Saved: Lua script."));
    await doing(page, "Delete", `Deleted the ${kind} ${name}.`);
  }
  assert.equal(await page.getByRole("button", { name: "Host" }).count(), 0);
});

test("a teacher adds a class from a list, looks over a pupil's work, and keeps order", async () => {
  server.run("user add Teacher --manager --password-stdin", PASSWORD);
  const page = await logIn("Teacher", PASSWORD);
  await press(page, "Host");
  await press(page, "Class");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose a list")]);
  await chooser.setFiles({ name: "5b.csv", mimeType: "text/csv", buffer: Buffer.from("Nimi;Salasana\r\nVäinö;\r\nTeacher;\r\nEero;0012 3456\r\n", "latin1") });
  await sees(page, "#host-status", "Added 2 of 3.");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the passwords")]);
  const list = readFileSync(await download.path(), "utf8");
  assert.match(list, /"Eero","=""0012 3456"""/);
  await doing(page, "Make a code", "lets 25 people join");
  await checkAccess(page);
  await logIn("Eero", "0012 3456");

  const pupil = await logIn("Väinö", list.match(/"Väinö","(.*)"/)?.[1] ?? "");
  await type(pupil, "@workshop", "yours");
  await type(pupil, "set room primary Rude words.", "is set");
  await press(page, "People");
  await sees(page, "#host tr", /Väinö.*Here/);
  await press(page, "Väinö");
  await page.locator("#host summary").first().click();
  await sees(page, "#host pre", "+ Rude words.");
  await checkAccess(page);
  await press(page, "Visit");
  await sees(page, "#log", "Rude words.");

  await page.setViewportSize(PHONE.viewport);
  await checkAccess(page);
  await press(page, "Host");
  await press(page, "Väinö");
  await page.getByLabel("Poof").check();
  await doing(page, "Save privileges", /poof/i);
  await doing(page, "Mute", "muted väinö");
  await sees(pupil, "#log", "You are muted");
  await press(page, "Preview");
  await doing(page, "Take them back", /reverted|stays/);
  await checkAccess(page);
  await doing(page, "Throw out", "thrown out");
  await page.getByLabel("New password").fill("a fresh start");
  await doing(page, "Set it", "password is now");
  await press(page, "Reports");
  await doing(page, "Lift", "lifted the mute");
  await press(page, "Audit");
  await sees(page, "#host td", "made the account eero");
  await logIn("Väinö", "a fresh start");
});

test("a class of 25 each get a copy of an area, and their work is collected", async () => {
  server.run("user add Tutor --manager --password-stdin", PASSWORD);
  const page = await logIn("Tutor", PASSWORD);
  await type(page, "@area new Maze", "Maze");
  await type(page, "set room primary Describe me.", "is set");
  await press(page, "Host");
  await press(page, "Class");
  const names = [..."abcdefghijklmnopqrstuvwxy"].map((letter) => `Kid${letter}${letter}`);
  await press(page, "Tick none");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, "Choose a list")]);
  await chooser.setFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(names.map((name) => `${name},${PASSWORD}`).join("\n")) });
  await sees(page, "#host-status", "Added 25 of 25.");
  await page.getByLabel("Kidyy").waitFor();
  await page.getByLabel("An area to start from").selectOption("tutor/maze");
  await doing(page, "Give each a copy", "Copied tutor/maze to 25 of 25.");
  await checkAccess(page);

  const pupil = await logIn("Kidyy", PASSWORD);
  await type(pupil, "@visit kidyy/maze", "Describe me.");
  await type(pupil, "set room primary Hedges all round.", "is set");
  await page.getByLabel("An area to start from").selectOption("tutor/maze");
  await doing(page, "Give each a copy", "There is an area kidyy/maze already.");
  const [download] = await Promise.all([page.waitForEvent("download"), doing(page, "Download their work", "work.zip has 25 areas.")]);
  const files = Object.entries(unzipSync(readFileSync(await download.path())));
  const folders = (/** @type {string} */ words) => files.filter(([, bytes]) => strFromU8(bytes).includes(words)).map(([path]) => path.split("/", 2).join("/"));
  assert.deepEqual([folders("Hedges all round."), folders("Describe me.").length], [["kidyy/maze"], 24]);
});
