// The page keeps what is typed, and does only what was meant.

/** @import { Locator, Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PASSWORD, PHONE, checkAccess, launch, press, screenshot, sees, serve, signUp, type } from "./harness.mjs";
import { proxyTo } from "./proxy.mjs";

const [server, browser] = await Promise.all([serve(), launch()]);
after(() => Promise.all([browser.close(), server.stop()]));

/** @param {TestContext} context @param {string} url @param {object} device */
async function visit(context, url, device = {}) {
  const page = await (await browser.newContext(device)).newPage();
  context.after(() => page.close());
  page.on("pageerror", (error) => assert.fail(error));
  page.setDefaultTimeout(20_000);
  await page.goto(url);
  return page;
}

/** Signs up, types each line, and opens Build. @param {TestContext} context @param {string} name @param {string[][]} lines */
async function builder(context, name, lines, url = server.url) {
  const page = await visit(context, url);
  await signUp(page, name);
  for (const [line, answer] of lines) await type(page, line, answer);
  await press(page, "Build");
  await page.locator("#sheet h2").waitFor();
  return page;
}

/** Gives a player who is behind a bad network, on a server of their own. @param {TestContext} context */
async function behindProxy(context) {
  const own = await serve();
  const proxy = await proxyTo(own.url);
  const page = await visit(context, proxy.url, PHONE);
  context.after(() => Promise.all([proxy.close(), own.stop()]));
  await signUp(page, "Cai");
  return { own, proxy, page };
}

/** @param {Page} page @param {string} label */
function field(page, label) {
  return page.locator("#sheet").getByLabel(label, { exact: true });
}

/** @param {Page} page @param {string} name @param {string} answer */
async function doing(page, name, answer) {
  await press(page, name);
  await sees(page, "#build-status", answer);
}

/** The second tap comes once the first has been answered, and lands on whatever is there by then. @param {Locator} target @param {string} answer */
async function tapTwice(target, answer) {
  const page = target.page();
  await target.click({ trial: true });
  const { x, y, width, height } = (await target.boundingBox()) ?? assert.fail();
  const [input, now] = [await page.context().newCDPSession(page), Date.now() / 1000 + 1];
  for (const timestamp of [now, now + 0.3]) {
    const tap = { x: x + width / 2, y: y + height / 2, button: /** @type {const} */ ("left"), clickCount: 1, timestamp };
    await input.send("Input.dispatchMouseEvent", { type: "mousePressed", ...tap });
    await input.send("Input.dispatchMouseEvent", { type: "mouseReleased", ...tap });
    await sees(page, "#build-status", answer);
    await page.waitForTimeout(700);
  }
}

/** @param {Page} page @param {string} line */
async function send(page, line) {
  await page.locator("#command").fill(line);
  await page.locator("#command").press("Enter");
}

test("Ctrl+S leaves a script's cursor and its last line end where they were", async (context) => {
  const page = await builder(context, "Ada", [["@area new Mill", "Mill"]]);
  const script = page.getByRole("textbox", { name: "Lua script" });
  await script.fill("-- One.\n");
  for (const words of ["-- Two.\n", "-- Three."]) {
    await page.keyboard.press("Control+s");
    await sees(page, "#build-status", "Saved: Lua script.");
    await page.waitForTimeout(600);
    await page.keyboard.type(words);
  }
  assert.deepEqual(await script.locator(".cm-line").allTextContents(), ["-- One.", "-- Two.", "-- Three."]);
});

test("what is typed while a rename is on its way is kept", async (context) => {
  const proxy = await proxyTo(server.url);
  context.after(proxy.close);
  const page = await builder(context, "Ben", [["@area new Mill", "Mill"], ["make sack", "sack"]], proxy.url);
  await press(page, "object sack");
  await sees(page, "#sheet h2", "sack");
  await field(page, "Name").fill("bag");
  proxy.stall({ up: true });
  await page.keyboard.press("Control+s");
  await field(page, "Description").pressSequentially("Full of ");
  proxy.restore();
  await page.keyboard.type("the finest ", { delay: 30 });
  await sees(page, "#sheet h2", "bag");
  await page.keyboard.type("flour.");
  await doing(page, "Save", "Saved: Description.");
  await type(page, "look bag", "Full of the finest flour.");
});

test("a friend's save moves no caret, and their removing a detail drops no draft", async (context) => {
  const page = await builder(context, "Dee", [["@area new Inn", "Inn"], ["set room detail sign It swings.", "sign"]]);
  const friend = await visit(context, server.url);
  await signUp(friend, "Eli");
  await type(page, "@area share eli", "can now build");
  await type(friend, "@visit dee/inn", "Inn");

  await field(page, "Description").fill("A inn.");
  for (let step = 0; step < " inn.".length; step++) await page.keyboard.press("ArrowLeft");
  await type(friend, "set room name Tavern", "Tavern");
  await sees(page, "#sheet h2", "Tavern");
  await page.keyboard.type(" snug");
  assert.equal(await field(page, "Description").inputValue(), "A snug inn.");

  await field(page, "Detail: sign").fill("It creaks");
  await type(friend, "set room detail sign none", "sign");
  await sees(page, ".clash", "(nothing)");
  await page.keyboard.type(" all night.");
  await press(page, "Keep mine");
  // Save may lie just where that button was, and so soon it would count as a double tap.
  await page.waitForTimeout(500);
  await doing(page, "Save", "Saved: Description, Detail: sign.");
  await type(friend, "look sign", "It creaks all night.");
});

test("Discard asks first", async (context) => {
  const page = await builder(context, "Fay", [["@area new Den", "Den"]]);
  await field(page, "Description").fill("An hour's work.");
  page.once("dialog", (dialog) => dialog.dismiss());
  await press(page, "Discard");
  assert.equal(await field(page, "Description").inputValue(), "An hour's work.");
  page.once("dialog", (dialog) => dialog.accept());
  await press(page, "Discard");
  assert.equal(await field(page, "Description").inputValue(), "");
});

test("a double tap undoes once and deletes one test, and a pass is forgotten when the game changes", async (context) => {
  const page = await builder(context, "Gus", [["@area new Pit", "Pit"], ["make rock", "rock"]]);
  await page.getByText("Tests", { exact: true }).click();
  for (const name of ["one", "two"]) {
    await press(page, "Record a test");
    await page.getByLabel("What the newcomer types").fill("get rock");
    await page.keyboard.press("Enter");
    await sees(page, "#takes", "holding rock");
    await page.getByLabel("Name of the test").fill(name);
    await doing(page, "Keep it", `Kept the test ${name}.`);
  }
  await doing(page, "Run tests", "2 tests passed.");
  await sees(page, "#test-list", "Passed");
  await type(page, "set object rock sticky yes", "yes");
  await page.locator("#test-list b").first().waitFor({ state: "detached" });

  await tapTwice(page.getByRole("button", { name: "delete the test one" }), "Deleted the test one.");
  assert.deepEqual(await page.locator("#test-list span").allTextContents(), ["two"]);
  await page.getByText("History and undo", { exact: true }).click();
  await tapTwice(page.getByRole("button", { name: /^undo: deleted the test/ }), "Undone");
  assert.deepEqual(await page.locator("#test-list span").allTextContents(), ["one", "two"]);
});

test("naming a key locks the door, the hatch and the chest", async (context) => {
  const rooms = [["form Cell", "Cell"], ["form Loft", "Loft"], ["link north Cell south", "Cell"], ["link up Loft down", "Loft"]];
  const page = await builder(context, "Hal", [["@area new Jail", "Jail"], ...rooms, ["make key", "key"], ["make chest", "chest"]]);
  for (const [kind, name, label] of [["exit", "North", "Locked with"], ["exit", "Up", "Key"], ["object", "chest", "Locked with"]]) {
    await press(page, `${kind} ${name}`);
    await sees(page, "#sheet h2", name);
    await field(page, label).fill("key");
    await doing(page, "Save", "Saved");
  }
  await press(page, "Try it");
  await sees(page, "#log", "This is a trial");
  await type(page, "open north", "locked");
  await type(page, "open chest", "locked");
  await type(page, "up", "cannot");
  await type(page, "get key and go up", "Loft");
});

test("Around offers no get for what is fixed, and offers give; a question names only who asks", async (context) => {
  const things = [["make anvil", "anvil"], ["set object anvil sticky yes", "yes"], ["make nail", "nail"], ["bear Smith", "Smith"]];
  const page = await builder(context, "Ivy", [["@area new Forge", "Forge"], ...things]);
  await type(page, 'set monster Smith lua on("give", function(player) player:ask("For me?") end)', "Lua");
  await press(page, "Around");
  await press(page, "get nail");
  assert.equal(await page.getByRole("button", { name: "get anvil" }).count(), 0);
  await press(page, "give nail to Smith");
  await sees(page, "#prompt", /^\(your answer to Smith\)/);
});

test("a screen reader's first line is the world's own", async (context) => {
  const page = await visit(context, server.url);
  await page.getByLabel("I use a screen reader").check();
  await signUp(page, "Joy");
  assert.doesNotMatch((await page.locator("#story").textContent()) ?? "", /Log in first/);
});

test("lines that a crash leaves in doubt outlast a reload, and wait to be sent or dropped", async (context) => {
  const { own, proxy, page } = await behindProxy(context);
  proxy.stall();
  for (const line of ["say 1!", "say 2!"]) await send(page, line);
  await own.end("SIGKILL");
  proxy.cut();
  await own.startAgain();
  proxy.restore();
  await sees(page, "#outbox", "Probably not sent: say 1!");
  await page.reload();
  await sees(page, "#outbox", "say 2!");
  await screenshot(page, "given-back");
  await checkAccess(page);
  await press(page, "Drop it");
  await press(page, "Send it");
  await sees(page, "#log", '"2!"');
  await page.reload();
  await type(page, "say 3!", '"3!"');
  assert.equal(await page.locator("#outbox").textContent(), "");
  assert.doesNotMatch((await page.locator("#scroller").textContent()) ?? "", /"1!"/);
});

test("a password change whose answer is lost is not called a failure", async (context) => {
  const { own, proxy, page } = await behindProxy(context);
  await press(page, "Menu");
  await page.getByText("Change my password").click();
  await page.getByLabel("Old one").fill(PASSWORD);
  for (const label of ["New one", "The new one again"]) await page.getByLabel(label, { exact: true }).fill("another one");
  proxy.stall({ up: true });
  await press(page, "Change it");
  await sees(page, "#password-status", "has probably been changed");
  proxy.cut();
  proxy.restore();
  const other = await visit(context, own.url);
  await other.getByLabel("I have a name").check();
  await other.getByLabel("Name", { exact: true }).fill("Cai");
  await other.getByLabel("Password", { exact: true }).fill("another one");
  await other.keyboard.press("Enter");
  await sees(other, "#log", "Exits:");
});

test("a restart that ends a quiz says so, and not that the player carries on", async (context) => {
  const { own, page } = await behindProxy(context);
  await press(page, "Games");
  await page.getByRole("article", { name: /Genesis/ }).getByRole("button", { name: "Play" }).click();
  await page.locator("#game[open]").waitFor();
  await own.end("SIGTERM").then(own.startAgain);
  await sees(page, "#log", "The server was restarted, which closed any question, quiz");
  await page.locator("#game:not([open])").waitFor({ state: "attached" });
  assert.doesNotMatch((await page.locator("#scroller").textContent()) ?? "", /carry on/);
});
