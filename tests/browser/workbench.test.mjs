// The Build panel and the host's page, used as a builder and a teacher use them.

/** @import { BrowserContextOptions, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, test } from "node:test";

import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";

import { PASSWORD, PHONE, checkAccess, launch, press, screenshot, sees, serve, signUp, type } from "./harness.mjs";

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
async function visit(options = {}, url = server.url) {
  const page = await (await browser.newContext(options)).newPage();
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("console", (message) => message.type() === "error" && !/status of 4(09|22)/.test(message.text()) && complaints.push(message.text()));
  page.on("dialog", (dialog) => dialog.accept());
  page.setDefaultTimeout(20_000);
  await page.goto(url);
  return page;
}

/** @param {string} name @param {string} password @param {BrowserContextOptions} [options] */
async function logIn(name, password, options, url = server.url) {
  const page = await visit(options, url);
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

/** @param {Page} page @param {string} button @param {string} name @param {Uint8Array | string} content */
async function give(page, button, name, content) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), press(page, button)]);
  await chooser.setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });
}

/** @param {Page} page @param {string} name */
async function edit(page, name) {
  await press(page, `Edit ${name}`);
  await sees(page, "#sheet h2", name);
}

/** Presses Delete, and agrees to its preview. @param {Page} page @param {string} answer */
async function deleting(page, answer) {
  await press(page, "Delete");
  await doing(page, "Delete it", answer);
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
  await screenshot(page, "log");
  await press(page, /^area /);
  await press(page, "Stored data");
  await sees(page, "#record", "blessed");
  await edit(page, "Vault");
  await deleting(page, "Deleted the room Vault.");
  await page.getByRole("button", { name: "Edit Vault" }).waitFor({ state: "detached" });
  await page.getByText("History and undo").click();
  await page.getByLabel("Search your changes").fill("no such words");
  await sees(page, "#changes", "No changes were found.");
  await page.getByLabel("Search your changes").fill("vault");
  await doing(page, /^undo: .*Vault/, "Undone");
  await edit(page, "Vault");
  await type(page, "dig deep", "Gold!");
});

test("two builders save one script, and neither text is lost or passed to the next account", async () => {
  const [ada, ben] = [await visit(), await visit()];
  await Promise.all([signUp(ada, "Ada"), signUp(ben, "Ben")]);
  await type(ada, "@area new Forge", "Forge");
  await type(ada, "@area share ben", "can now build");
  await type(ben, "@visit ada/forge", "Forge");
  const script = (/** @type {Page} */ page) => page.getByRole("textbox", { name: "Lua script" });
  for (const [page, text] of /** @type {const} */ ([[ada, "-- Ada's"], [ben, "-- Ben's"]])) await press(page, "Build").then(() => script(page).fill(text));
  await doing(ada, "Save", "Saved: Lua script.");
  await doing(ben, "Save", "Nothing is saved");
  await sees(ben, ".clash", "-- Ada's");
  assert.equal(await script(ben).textContent(), "-- Ben's");

  await press(ben, "Menu");
  await press(ben, "Leave the world");
  await ben.getByLabel("I am new").check();
  await signUp(ben, "Cai");
  await type(ada, "@area share cai", "can now build");
  await type(ben, "@visit ada/forge", "Forge");
  await press(ben, "Build");
  assert.equal(await script(ben).textContent(), "-- Ada's");
});

test("a monster's form stays its own when it walks off or is renamed", async () => {
  const page = await visit();
  await signUp(page, "Dee");
  for (const [line, answer] of [["@area new Farm", "Farm"], ["form Barn", "Barn"], ["bear Hen", "Hen"]]) await type(page, line, answer);
  await press(page, "Build");
  await press(page, "monster Hen");
  await sees(page, "#sheet h2", "Hen");
  const description = page.getByLabel("Description", { exact: true });
  await description.fill("Speckled.");
  await type(page, '@lua area:monster("Hen"):move(area:room("Barn"))', "=");
  await page.locator("#targets").getByRole("button", { name: "monster Hen" }).waitFor({ state: "detached" });
  await sees(page, "#sheet h2", "Hen");
  await type(page, "set monster Hen name Goose", "Goose");
  await sees(page, "#sheet h2", "Goose");
  assert.equal(await description.inputValue(), "Speckled.");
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
  await screenshot(page, "everything");
  await press(page, "monster Wick");
  await sees(page, "#sheet h2", "Wick");
  await page.getByRole("combobox", { name: "Start from a recipe" }).selectOption({ label: "A shop" });
  await sees(page, ".tok-comment", "make apple");
  await doing(page, "Save", "Saved: Lua script.");
  await checkAccess(page);
  await deleting(page, "Deleted the monster Wick.");
  await edit(page, "Pia's Workshop");
  for (const [kind, name] of [["object", "brass key"], ["exit", "Up"]]) {
    await press(page, `${kind} ${name}`);
    await sees(page, "#sheet h2", name);
    if (kind === "object") await press(page, "Start from an example").then(() => doing(page, "Save", "Saved: Lua script."));
    await deleting(page, `Deleted the ${kind} ${name}.`);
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
  await sees(page, "#host .preview", "5b.csv, line 2: it is not UTF-8");
  await page.getByLabel("Encoding").selectOption("windows-1252");
  await sees(page, "#host .preview td", "Teacher2");
  await doing(page, "Make 3 accounts", "Added 3 of 3.");
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download the passwords")]);
  const list = readFileSync(await download.path(), "utf8");
  assert.doesNotMatch(list, /Eero/);
  await doing(page, "Make a code", "lets 25 people join");
  await checkAccess(page);
  await logIn("Eero", "0012 3456");

  const pupil = await logIn("Väinö", list.match(/"Väinö","Väinö","(.*)"/)?.[1] ?? "");
  await type(pupil, "@workshop", "yours");
  for (let draft = 0; draft < 30; draft++) await type(pupil, `set room secondary Draft ${draft}.`, "is set");
  await type(pupil, "set room primary Rude words.", "is set");
  await press(page, "People");
  await sees(page, "#host tr", /Väinö.*Here/);
  await press(page, "Väinö");
  await sees(page, "#host p", "1 of 20 rooms");
  await press(page, "Older changes");
  await page.locator("#host summary").nth(31).waitFor();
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
  await doing(page, "Save privileges", "You have set the privileges of väinö to poof.");
  await doing(page, "Mute", "muted väinö");
  await sees(pupil, "#log", "You are muted");
  await screenshot(page, "host-player");
  await doing(page, "Throw out", "thrown out");
  await doing(page, "Set it", "A password needs 4 to 256 characters.");
  await page.getByLabel("New password").fill("a fresh start");
  await doing(page, "Set it", "password is now");
  await press(page, "Reports");
  await doing(page, "Lift", "lifted the mute");
  await press(page, "Audit");
  await sees(page, "#host td", "made 3 accounts from a list");
  await logIn("Väinö", "a fresh start");
});

test("one Save and one Delete are each one change, and Delete shows what goes with a room", async () => {
  const page = await visit(PHONE);
  await signUp(page, "Uma");
  await type(page, "@area new Farm", "Farm");
  await press(page, "Build");
  await press(page, "Add a room to the north");
  await page.keyboard.type("Barn");
  await doing(page, "Make it", "Made Barn.");
  await edit(page, "Barn");
  await page.getByLabel("Name", { exact: true }).last().fill("Old Barn");
  await page.getByLabel("Description", { exact: true }).fill("Straw everywhere.");
  await doing(page, "Save", "Saved: Name, Description.");
  await press(page, "Story");
  for (const [line, answer] of [["make egg", "egg"], ["duplicate egg 2", "eggs"], ["bear Hen", "Hen"]]) await type(page, line, answer);

  await press(page, "Build");
  await press(page, "Delete");
  await sees(page, "#deleting", "Delete the room Old Barn?");
  const listed = await page.locator("#deleting li").allTextContents();
  assert.deepEqual(listed, ["The exit south from Old Barn to Farm", "The monster Hen", "3 copies of egg"]);
  await checkAccess(page);
  await screenshot(page, "delete");
  await press(page, "Keep it");
  await deleting(page, "Deleted the room Old Barn.");
  await sees(page, "#sheet h2", "Farm");

  await page.getByText("History and undo").click();
  await sees(page, "#changes", "Deleted room Old Barn");
  assert.deepEqual(await page.locator("#changes summary").allTextContents(), [
    "Deleted room Old Barn",
    "Made monster Hen",
    "Duplicated object egg",
    "Made object egg",
    "Changed Name and Description of room Barn",
    "Made room Barn",
    "Made area uma/farm",
  ]);
  await page.getByText("Changed Name and Description").click();
  await sees(page, "#changes pre", /Description:\s+\+ Straw everywhere\./);
  await checkAccess(page);
  await screenshot(page, "history");
  await doing(page, "undo: deleted room Old Barn", "Undone: deleted room Old Barn.");
  await press(page, "Story");
  await type(page, "north", "Hen");
  await type(page, "get egg", "You pick up");
  await type(page, "south", "Farm");
});

test("Take them back undoes what its preview showed, and not what was built afterwards", async () => {
  server.run("user add Warden --manager --password-stdin", PASSWORD);
  const [page, pupil] = [await logIn("Warden", PASSWORD, PHONE), await visit()];
  await signUp(pupil, "Vic");
  await type(page, "@area new Yard", "Yard");
  await type(page, "@area share vic", "can now build");
  await type(pupil, "@visit warden/yard", "Yard");
  for (const name of ["bomb", "stink"]) await type(pupil, `make ${name}`, name);
  await press(page, "Host");
  await press(page, "Vic");
  await press(page, "Preview");
  await sees(page, "#host .preview", "This would take back 2 changes by vic:");
  await checkAccess(page);
  await screenshot(page, "revert");
  for (const name of ["rose", "tulip", "daisy"]) await type(pupil, `make ${name}`, name);
  await doing(page, "Take them back", "You have reverted 2 changes by vic.");
  await doing(page, "Undo", "You have brought back 2 changes by vic.");
  await press(page, "Preview");
  // A box may come to lie just where that button was, and so soon its tick would count as a double tap.
  await page.waitForTimeout(500);
  for (const name of ["rose", "tulip", "daisy"]) await page.locator("#host .preview tr", { hasText: name }).getByRole("checkbox").uncheck();
  await doing(page, "Take them back", "You have reverted 2 changes by vic.");
  await type(pupil, "look", "daisy");
  assert.deepEqual(await pupil.locator("#here .name.object").allTextContents(), ["rose", "tulip", "daisy"]);
});

test("a school of over a thousand is paged, searched and ticked to its last pupil", async (context) => {
  const school = await serve();
  context.after(school.stop);
  const names = Array.from({ length: 1020 }, (_, number) => `Kid${String(number).padStart(4, "0")}`);
  school.write("school.csv", names.map((name) => `${name},${PASSWORD}`).join("\n"));
  school.run("user import school.csv --columns account,password");
  school.run("user add Head --manager --password-stdin", PASSWORD);
  const page = await logIn("Head", PASSWORD, PHONE, school.url);
  await press(page, "Host");
  await sees(page, "#host h3", "1 here, of 1021");
  await press(page, "Next");
  await sees(page, "#host .pager", "Page 2 of 21, with 1021 in all");
  await sees(page, "#host td", "Kid0049");
  await checkAccess(page);
  await screenshot(page, "people");
  await page.getByLabel("Find a player").fill("1019");
  await press(page, "Kid1019");
  await sees(page, "#host h2", "kid1019");

  await press(page, "Close");
  await type(page, "@area new Maze", "Maze");
  await press(page, "Host");
  await press(page, "Class");
  await sees(page, "#host", "1020 of 1020 ticked");
  await press(page, "Tick none");
  await page.getByLabel("Find a pupil").fill("kid101");
  await page.getByLabel("Kid1019").waitFor();
  await press(page, "Tick all");
  await sees(page, "#host", "10 of 1020 ticked");
  await page.getByLabel("An area to start from").selectOption("head/maze");
  await screenshot(page, "hand-out");
  await doing(page, "Give each a copy", "Copied head/maze to 10 of 10.");
  await press(page, "Audit");
  await page.getByLabel("Search the audit trail").fill("kid1019");
  await page.getByText("kid1018/maze").waitFor({ state: "detached" });
  await sees(page, "#host td", "copied the area head/maze to kid1019/maze");
  await page.close();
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
  await chooser.setFiles({ name: "class.csv", mimeType: "text/csv", buffer: Buffer.from(["Name,Password", ...names.map((name) => `${name},${PASSWORD}`)].join("\n")) });
  await doing(page, "Make 25 accounts", "Added 25 of 25.");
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

test("a test is recorded in a copy, outlasts a reload, and fails when the area breaks", async () => {
  const page = await visit(PHONE);
  await signUp(page, "Rea");
  for (const [line, answer] of [["@area new Cave", "Cave"], ["form Hoard", "Hoard"], ["link north Hoard south", "Hoard"], ["north", "Hoard"], ["make gem", "gem"]]) await type(page, line, answer);
  await type(page, 'set room lua verb("pray", function(player) player:tell("A <b>bell</b> tolls.") end)', "Lua");
  await press(page, "Build");
  await page.getByText("Tests", { exact: true }).click();
  await press(page, "Record a test");
  const line = page.getByLabel("What the newcomer types");
  for (const typed of ["north", "get gem", "south"]) await line.fill(typed).then(() => line.press("Enter"));
  await sees(page, "#takes", "In cave, holding gem");
  await page.reload();
  await press(page, "Take a step back");
  await line.fill("pray").then(() => line.press("Enter"));
  await page.getByRole("checkbox", { name: "A <b>bell</b> tolls.", checked: true }).waitFor();
  await checkAccess(page);
  await page.getByLabel("Name of the test").fill("Jalokivi ja kello");
  await doing(page, "Keep it", "Kept the test Jalokivi ja kello.");
  await doing(page, "Run tests", "1 test passed.");
  await doing(page, "Run tests", "1 test passed.");

  await page.getByRole("textbox", { name: "Lua script" }).fill('verb("pray", function(player) player:tell("Silence.") end)');
  await doing(page, "Save", "Saved: Lua script.");
  await doing(page, "Run tests", "1 of 1 test failed.");
  await sees(page, "#test-list pre", /step 3 .*did not see "A <b>bell<\/b> tolls\."\s+Silence\./);
  await checkAccess(page);
  await doing(page, "delete the test Jalokivi ja kello", "Deleted the test");
  await press(page, "Story");
  await type(page, "@undo", "Undone: deleted the test");
  await type(page, "get gem", "gem");
});

test("an area is downloaded, edited and uploaded, by its owner and by someone else", async () => {
  const page = await visit();
  await signUp(page, "Zöe");
  await type(page, "@area new Mill", "Mill");
  await type(page, "set room primary Dusty.", "is set");
  await type(page, "make sack", "sack");
  await press(page, "Build");
  await page.getByText("Download and upload").click();
  const [download] = await Promise.all([page.waitForEvent("download"), doing(page, "Download this area", "mill.zip has 1 area.")]);
  const files = unzipSync(readFileSync(await download.path()));
  files["mill/rooms/mill.toml"] = strToU8('[[room]]\nname = "Mill"\ndescription = "Swept."\nexits.up = "loft"\n[[room]]\nname = "Loft"');
  delete files["mill/objects/sack.toml"];
  delete files["mill/order.toml"];

  await give(page, "Upload a .zip", "evil.zip", zipSync({ ...files, "../x.toml": strToU8("") }));
  await sees(page, "#upload", "leads outside the archive");
  await give(page, "Upload a .zip", "mill.zip", zipSync(files));
  await sees(page, "#upload", /into zöe\/mill.*Addsroom loft.*Changesroom mill.*Removesobject sack/);
  await type(page, "set room primary Mine.", "is set");
  await doing(page, "Upload it", "Nothing was pushed");
  await sees(page, "#upload", "would be overwritten: room mill.");
  await checkAccess(page);
  await doing(page, "Overwrite it", "zöe/mill now matches mill.zip.");
  await type(page, "look", "Swept.");
  await type(page, "@undo", "Undone: pushed area");
  await type(page, "look", "Mine.");

  const friend = await visit(PHONE);
  await signUp(friend, "Yrjö");
  await press(friend, "Build");
  await friend.getByText("Download and upload").click();
  await give(friend, "Upload a .zip", "mill.zip", zipSync(files));
  await doing(friend, "Upload it", "yrjö/mill now matches");
  await press(friend, "Go to yrjö/mill");
  await sees(friend, "#log", "Swept.");

  // A second round of edits to the same download overwrites nothing, and a friend's goes where the first went.
  files["mill/rooms/mill.toml"] = strToU8('[[room]]\nname = "Mill"\ndescription = "Painted."');
  await press(friend, "Build");
  await give(friend, "Upload a .zip", "mill.zip", zipSync(files));
  await doing(friend, "Upload it", "yrjö/mill now matches");

  // A member's upload goes to the shared area, unless she names another.
  await type(page, "@area share Yrjö", "can now build");
  await give(friend, "Upload a .zip", "mill.zip", zipSync(files));
  await sees(friend, "#upload", "mill.zip into zöe/mill");
  await friend.getByLabel("Or into an area called").fill("Barn");
  await press(friend, "Use that name");
  await doing(friend, "Upload it", "yrjö/barn now matches");

  const [all] = await Promise.all([friend.waitForEvent("download"), doing(friend, "Download all mine", "has 2 areas.")]);
  await give(page, "Upload a .zip", "areas.zip", readFileSync(await all.path()));
  await doing(page, "Upload it", "zöe/barn now matches");
  await sees(page, "#upload", "areas.zip into zöe/mill2");
  await screenshot(page, "upload-of-several");
  await doing(page, "Upload it", "zöe/mill2 now matches");
});

test("a builder makes an area, sees what a visitor did to it, and puts it back", async () => {
  const [page, visitor] = [await visit(PHONE), await visit()];
  await signUp(page, "Una");
  await press(page, "Build");
  await press(page, "Go to my workshop");
  for (const [kind, name] of [["area", "Crypt"], ["object", "skull"]]) {
    await page.getByText("Make something new").click();
    await page.locator("#make-kind").selectOption(kind);
    await page.locator("#make-name").fill(name);
    await doing(page, "Make it", kind === "area" ? "Made the area una/crypt." : "Made skull.");
  }
  await signUp(visitor, "Veli");
  await type(visitor, "@visit una/crypt", "skull");
  await type(visitor, "get skull", "You pick up");
  await page.getByText("The area differs from its start in 1 way").click();
  await sees(page, "#area-start", "The skull: with Veli now, and in Crypt at the start.");
  await checkAccess(page);
  await screenshot(page, "start-differs");
  await doing(page, "Reset the area", "back at its start");
  await sees(visitor, "#log", "takes back the skull");
  await page.locator("#area-start .card").waitFor({ state: "detached" });
});

test("a manager installs a pack and an adventure, and makes a backup", async () => {
  server.run("user add Keeper --manager --password-stdin", PASSWORD);
  const page = await logIn("Keeper", PASSWORD, PHONE);
  await press(page, "Host");
  await press(page, "Server");
  await give(page, "Install a game", "Rivers.csv", "Longest river?\n");
  await sees(page, "#host .preview", /^Rivers\.csv:1: /);
  await press(page, "Cancel");
  for (const [question, action] of [["Longest river?", "Install it"], ["Deepest river?", "Replace rivers"]]) {
    await give(page, "Install a game", "Rivers.csv", `${question};Nile;Thames;Kemi\n`);
    await doing(page, action, "its door is rivers.");
  }
  const folder = new URL("../../crates/adventure/skerry-light/", import.meta.url);
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.includes("."));
  const files = names.map((name) => [`Isle/${name}`, readFileSync(new URL(name, folder))]);
  const litter = { "desktop.ini": strToU8("[.ShellClassInfo]"), "Isle/Screenshot 2026-03-01 at 9.41.00\u202fAM.png": strToU8("") };
  await give(page, "Install a game", "x.zip", zipSync({ ...litter, ...Object.fromEntries(files) }));
  await press(page, "Install it");
  await sees(page, "#host td", "adventure:isle");
  await page.locator("#host tr", { hasText: "adventure:isle" }).getByRole("button").click({ delay: 500 });
  await sees(page, "#host-status", "is removed.");
  assert.equal(await page.locator("#host td", { hasText: "adventure:isle" }).count(), 0);
  await give(page, "Install a game", "quiz.zip", zipSync({ ...litter, "Sa\u0308a\u0308 (1).csv": strToU8("Wet?,Rain,Sun") }));
  await doing(page, "Install it", "its door is sää 1.");
  await doing(page, "Back up now", "The backup is made and checked.");
  await sees(page, "#host td", /^greathall-.*\.db$/);
  await doing(page, "Back up now", "less than ten minutes ago");
  await checkAccess(page);
  await press(page, "Audit");
  await sees(page, "#host td", "installed the game rivers");
  await press(page, "Close");
  for (const [line, answer] of [["@workshop", "yours"], ["make box", "box"], ["set object box door rivers", "is now rivers"], ["get box", "box"]]) await type(page, line, answer);
  await page.locator("#command").fill("use box");
  await page.keyboard.press("Enter");
  await sees(page, "#game", "Deepest river?");
});
