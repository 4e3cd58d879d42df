// The page on a bad network, and while its server is restarted or upgraded.

/** @import { Page } from "playwright-core" */
/** @import { TestContext } from "node:test" */
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PASSWORD, PHONE, checkAccess, launch, press, screenshot, sees, serve, signUp, type } from "./harness.mjs";
import { proxyTo } from "./proxy.mjs";

const browser = await launch();
after(() => browser.close());

/** Cai is on a phone behind the proxy, and Dan has a good line. @param {TestContext} context */
async function meet(context) {
  const server = await serve();
  const proxy = await proxyTo(server.url);
  /** @param {string} url @param {string} name */
  const enter = async (url, name) => {
    const page = await (await browser.newContext(PHONE)).newPage();
    context.after(() => page.close());
    page.on("pageerror", (error) => assert.fail(error));
    await page.goto(url);
    await signUp(page, name);
    return page;
  };
  context.after(() => Promise.all([proxy.close(), server.stop()]));
  return { server, proxy, cai: await enter(proxy.url, "Cai"), dan: await enter(server.url, "Dan") };
}

/** Types a line without waiting for its answer. @param {Page} page @param {string} line */
async function send(page, line) {
  await page.locator("#command").fill(line);
  await page.locator("#command").press("Enter");
}

/** The numbers that have been said, in order. @param {Page} page */
async function heard(page) {
  const story = await page.locator(".prose p:not(.echo, .notice)").allTextContents();
  return [...story.join(" ").matchAll(/"(\d+)!"/g)].map((match) => Number(match[1]));
}

test("each line runs exactly once, whether the network stalls, loses it, loses its answer or is cut", async (context) => {
  const { proxy, cai, dan } = await meet(context);
  proxy.stall();
  await send(cai, "say 1!");
  await sees(cai, "#outbox", "Not sent yet: say 1!");
  await sees(cai, "#connection", "Reconnecting");
  await checkAccess(cai);
  // The line now arrives on the old socket, and again on the new one.
  proxy.restore();
  await sees(cai, "#log", '"1!"');

  proxy.stall();
  await send(cai, "say 2!");
  proxy.cut();
  await sees(dan, "#log", "Cai has lost their connection.");
  await send(cai, "say 4!");
  proxy.restore();
  await sees(cai, "#log", '"4!"');

  proxy.stall({ up: true });
  await send(cai, "say 5!");
  await sees(dan, "#log", '"5!"');
  proxy.cut();
  await type(dan, "say 6!", '"6!"');
  proxy.restore();
  await sees(cai, "#log", '"6!"');
  await type(cai, "say 7!", '"7!"');
  await sees(dan, "#log", '"7!"');
  for (const page of [cai, dan]) assert.deepEqual(await heard(page), [1, 2, 4, 5, 6, 7]);
  assert.equal(await cai.locator("#outbox").textContent(), "");
});

test("the story, the login and a half-typed line outlive a reload, an upgrade, a stop and a crash", async (context) => {
  const { server, cai, dan } = await meet(context);
  const troubles = [
    () => cai.reload(),
    () => server.run("upgrade"),
    () => server.end("SIGTERM").then(server.startAgain),
    () => server.end("SIGKILL").then(server.startAgain),
  ];
  for (const [number, trouble] of troubles.entries()) {
    await cai.locator("#command").fill(`say ${number}`);
    await trouble();
    for (const page of [cai, dan]) await page.locator("#world:not([hidden]) #connection:empty").waitFor({ state: "attached" });
    await cai.locator("#command").press("End");
    await cai.keyboard.type("!\n");
    await sees(dan, "#log", `"${number}!"`);
    await sees(cai, "#log", `"${number}!"`);
  }
  await cai.reload();
  await sees(cai, "#earlier", '"3!"');
  assert.deepEqual(await heard(cai), [0, 1, 2, 3]);

  await server.end("SIGKILL");
  await sees(cai, "#connection", "Reconnecting");
  await send(cai, "say 9!");
  await server.startAgain();
  await sees(cai, "#log", '"9!"');
  assert.equal(await cai.locator("#outbox").innerText(), "");
});

test("a password that is half typed stays hidden through a blip, and the change goes through", async (context) => {
  const { proxy, cai } = await meet(context);
  await send(cai, "set password");
  await sees(cai, "#prompt", "Old password");
  await send(cai, PASSWORD);
  await sees(cai, "#prompt", "New password");
  await cai.keyboard.type("my new ");
  proxy.cut();
  await sees(cai, "#connection", "Reconnecting");
  proxy.restore();
  await cai.locator("#connection:empty").waitFor({ state: "attached" });
  await cai.keyboard.type("secret\n");
  await sees(cai, "#prompt", "The new one again");
  // The last answer is sent twice, as by someone who sees nothing happen.
  proxy.cut();
  await sees(cai, "#connection", "Reconnecting");
  await cai.keyboard.type("my new secret\nmy new secret\n");
  proxy.restore();
  await sees(cai, "#log", "The password of cai is changed.");
  await sees(cai, "#log", "It was not used.");
  assert.doesNotMatch((await cai.locator("#story").textContent()) ?? "", /secret/i);
});

test("after an upgrade, a stop or a crash, the rest of a password is neither shown nor run", async (context) => {
  const { server, cai, dan } = await meet(context);
  const troubles = [
    () => server.run("upgrade"),
    () => server.end("SIGTERM").then(server.startAgain),
    () => server.end("SIGKILL").then(server.startAgain),
  ];
  for (const [number, trouble] of troubles.entries()) {
    await send(cai, "set password");
    await sees(cai, "#prompt", "Old password");
    await send(cai, PASSWORD);
    await sees(cai, "#prompt", "New password");
    await cai.keyboard.type("say my ");
    await trouble();
    await sees(cai, "#prompt", "Press Enter to go on");
    assert.equal(await cai.locator("#command").getAttribute("type"), "password");
    await cai.keyboard.type("secret\nsay my secret\n\n");
    await cai.locator("#command[type=text]").waitFor();
    await type(cai, `say ${number}!`, `"${number}!"`);
  }
  await sees(dan, "#log", '"2!"');
  for (const page of [cai, dan]) assert.doesNotMatch((await page.locator("#story").textContent()) ?? "", /secret/i);
});

test("over a plain connection from outside, the page asks for no password and says which way to use", async (context) => {
  const server = await serve({ settings: "network.plain_passwords_from = []" });
  const page = await (await browser.newContext(PHONE)).newPage();
  context.after(() => Promise.all([page.close(), server.stop()]));
  /** @type {string[]} */
  const sent = [];
  page.on("websocket", (socket) => socket.on("framesent", ({ payload }) => sent.push(String(payload))));
  await page.addInitScript(() => sessionStorage.setItem("greathall.token", JSON.stringify("earlier-token:cai")));
  await page.goto(server.url);
  await sees(page, "#gate-advice", "This connection is not encrypted");
  assert.ok(await page.locator("#gate-password").isHidden());
  assert.doesNotMatch(sent.join(), /earlier-token/);
  await checkAccess(page);
  await screenshot(page, "plain");
});

test("leaving while offline logs out here at once, and there when the network is back", async (context) => {
  const { proxy, cai, dan } = await meet(context);
  proxy.cut();
  await sees(cai, "#connection", "Reconnecting");
  await press(cai, "Menu");
  await press(cai, "Leave the world");
  await sees(cai, "#gate-problem", "You have left.");
  proxy.restore();
  await sees(dan, "#log", "Cai leaves the world");
  await cai.reload();
  await cai.locator("#gate").waitFor();
});

test("the Menu changes the password and stays logged in, and a reset turns the tab out", async (context) => {
  const { server, cai } = await meet(context);
  await press(cai, "Menu");
  await cai.getByText("Change my password").click();
  for (const [old, answer] of [["a guess", "old password is wrong"], [PASSWORD, "is changed"]]) {
    await cai.getByLabel("Old one").fill(old);
    await cai.getByLabel("New one", { exact: true }).fill("another one");
    await cai.getByLabel("The new one again").fill("another one");
    await press(cai, "Change it");
    await sees(cai, "#password-status", answer);
  }
  await checkAccess(cai);
  await cai.reload();
  await type(cai, "say 1!", '"1!"');
  server.run("user passwd cai", "a third one");
  await sees(cai, "#gate-problem", "Your password has been changed.");
});

test("the Enter with which Safari ends a composed word sends nothing", async (context) => {
  const { cai } = await meet(context);
  const isLetThrough = (/** @type {number} */ keyCode) =>
    cai.locator("#command").evaluate((box, keyCode) => box.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", keyCode, cancelable: true })), keyCode);
  assert.deepEqual([await isLetThrough(229), await isLetThrough(13)], [false, true]);
});
