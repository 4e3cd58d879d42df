// The games and the page under a thumb, at 360 pixels.

/** @import { BrowserContextOptions, Page, WebSocketRoute } from "playwright-core" */
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { PHONE, checkAccess, launch, sees, serve, signUp, type } from "./harness.mjs";

const [server, browser] = await Promise.all([serve(), launch()]);
/** Longer than a double tap, as a thumb that means two taps takes. */
const PAUSE = 470;
/** @type {string[]} */
const complaints = [];

after(async () => {
  await Promise.all([browser.close(), server.stop()]);
  assert.deepEqual(complaints, []);
});

/** @param {string} name @param {BrowserContextOptions} options @param {(page: Page) => Promise<unknown>} [prepare] */
async function arrive(name, options = PHONE, prepare) {
  const page = await (await browser.newContext(options)).newPage();
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("console", (message) => /Content Security Policy|Trusted/.test(message.text()) && complaints.push(message.text()));
  page.setDefaultTimeout(20_000);
  await prepare?.(page);
  await page.goto(server.url);
  await signUp(page, name);
  return page;
}

/** @type {WeakMap<Page, { x: number, y: number }>} */
const lastTaps = new WeakMap();

/** @param {Page} page @param {import("playwright-core").Locator} target */
async function touch(page, target, times = 1) {
  await target.tap({ trial: true });
  const box = (await target.boundingBox()) ?? assert.fail();
  const [x, y, last] = [box.x + box.width / 2, box.y + box.height / 2, lastTaps.get(page)];
  if (last && Math.hypot(last.x - x, last.y - y) < 40 && (await target.getAttribute("data-repeats")) === null) await page.waitForTimeout(PAUSE);
  lastTaps.set(page, { x, y });
  // Both taps of a double one carry their own times, which a busy machine cannot stretch.
  const [input, now] = [await page.context().newCDPSession(page), Date.now() / 1000];
  for (let tap = 0; tap < times; tap++) {
    await input.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }], timestamp: now + 0.2 * tap });
    await input.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp: now + 0.2 * tap + 0.01 });
    if (times > 1) await page.waitForTimeout(200);
  }
  await input.detach();
}

/** @param {Page} page @param {string | RegExp} name */
function tap(page, name, times = 1) {
  return touch(page, page.getByRole("button", { name, exact: true }).last(), times);
}

/** @param {Page} page @param {string} thing */
async function use(page, thing) {
  await tap(page, "North");
  await sees(page, "#log", "Dust sheets");
  await tap(page, "Around");
  await tap(page, `use ${thing}`);
}

/** @param {Page} page @param {string} game */
async function open(page, game) {
  await use(page, "cabinet");
  await tap(page, new RegExp(`^${game}`));
  await sees(page, "#game-title", game);
}

/** Type of 16 pixels, targets of 44, and every button of the dock in sight. @param {Page} page */
async function checkFit(page) {
  const faults = await page.locator("#game").evaluate((game) =>
    [...game.querySelectorAll("*")].filter((shown) => shown.checkVisibility() && !shown.closest(".unseen")).flatMap((shown) => {
      const { width, height, right, bottom } = shown.getBoundingClientRect();
      const hasText = [...shown.childNodes].some((node) => node instanceof Text && node.data.trim() !== "");
      const isSmall = shown.matches("button") ? Math.min(width, height) < 44 : false;
      const isOutside = right > innerWidth || (shown.matches("#game-dock button") && bottom > innerHeight);
      return isSmall || isOutside || (hasText && parseFloat(getComputedStyle(shown).fontSize) < 16) ? [shown.outerHTML] : [];
    }),
  );
  assert.deepEqual(faults, []);
  await checkAccess(page);
}

/** @param {Page} page */
const places = (page) => page.locator("#game-dock button, #game-corner button").evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));

test("a quiz is played to its end, and a double tap counts once", async () => {
  const page = await arrive("Aino");
  await use(page, "cabinet");
  await sees(page, "#game-read", "Super Brainiac");
  await checkFit(page);
  await tap(page, /^Bible Genesis/, 2);
  for (let number = 1; number <= 20; number++) {
    await sees(page, "#game-status", `Question ${number} of 20`);
    assert.equal(await page.locator("#game .right").count(), 0);
    const before = await places(page);
    await touch(page, page.locator("#game-dock .list button").first(), number === 1 ? 2 : 1);
    await sees(page, "#game-read", /Genesis \d/);
    assert.deepEqual(await places(page), before);
    if (number === 2) {
      await checkFit(page);
      await tap(page, "Menu", 2);
      await sees(page, "#game-read", "Leave this game unfinished?");
      await tap(page, "No, stay");
    }
    await tap(page, "Go on", number === 1 || number === 20 ? 2 : 1);
  }
  await sees(page, "#game-read", /You got \d+ of 20.* place 1 /);
  await sees(page, ".scores .newest", "Aino");
  await checkFit(page);
});

/** Plays codes that fit all the marks so far. @param {Page} page @param {number} pegs */
async function solve(page, pegs) {
  let codes = Array.from({ length: 6 ** pegs }, (_, number) => [...number.toString(6).padStart(pegs, "0")].map((digit) => Number(digit) + 1));
  /** @param {number[]} secret @param {number[]} guess */
  const marks = (secret, guess) => {
    const count = (/** @type {number[]} */ code, /** @type {number} */ colour) => code.filter((peg) => peg === colour).length;
    const black = secret.filter((peg, at) => peg === guess[at]).length;
    return `${black} black, ${[1, 2, 3, 4, 5, 6].reduce((sum, colour) => sum + Math.min(count(secret, colour), count(guess, colour)), -black)} white`;
  };
  await tap(page, "Start", 2);
  await sees(page, "#game-status", "Guess 1 of");
  const before = await places(page);
  for (let row = 0, got = ""; !got.startsWith(`${pegs} black`); row++) {
    const guess = codes[Math.floor(codes.length / 3)];
    // The last peg first, by tapping it, and then the others in turn.
    await touch(page, page.locator(".pegs button").last());
    for (const colour of [guess[pegs - 1], ...guess.slice(0, -1)]) await touch(page, page.locator(".colours button").nth(colour - 1));
    await tap(page, "Guess", row === 0 ? 2 : 1);
    got = (await page.locator(".marks").nth(row).getAttribute("aria-label")) ?? "";
    assert.equal(await page.locator(".marks").count(), row + 1);
    codes = codes.filter((code) => marks(code, guess) === got);
  }
  await sees(page, "#game-dock", /You won.* place 1 /);
  assert.deepEqual(await places(page), before);
}

test("both Brainiacs are won, and the Menu has the same sound setting as the game", async () => {
  const page = await arrive("Bartholomewsmithsons", PHONE, (page) =>
    page.addInitScript(() => (OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => (document.body.dataset.sounded = "yes"))),
  );
  await open(page, "Brainiac");
  await tap(page, "Sound");
  await solve(page, 4);
  await sees(page, ".scores .newest", "Bartholomewsmithsons");
  await page.locator("[data-sounded]").waitFor();
  await tap(page, "Menu");
  await tap(page, /^Super Brainiac/);
  await solve(page, 5);
  await checkFit(page);
  for (const colours of [6, 7, 8]) await tap(page, `Colours: ${colours}`);
  await sees(page, "#game-dock", "59049 codes");
  await checkFit(page);

  await tap(page, "Menu");
  await tap(page, "Leave");
  await tap(page, "Yes, leave");
  await tap(page, "Menu");
  await page.locator("#sound:enabled:checked").tap();
  await tap(page, "Done");
  await type(page, "look", "Dust sheets");
  await page.locator("#command").fill("use cabinet");
  await tap(page, "Send");
  await tap(page, /^Recall/);
  await page.getByRole("button", { name: "Sound", pressed: false }).waitFor();
});

/** Notes each light as it comes on. @param {Page} page */
function watchLights(page) {
  return page.addInitScript(() => {
    new MutationObserver((changes) => {
      for (const { target } of changes) {
        if (target instanceof Element && target.matches(".lights .on:disabled")) document.body.dataset.lit += `${target.textContent} `;
      }
    }).observe(document, { subtree: true, attributeFilter: ["class"] });
  });
}

/** Repeats so many rounds, and then presses a wrong light. @param {Page} page @param {number} rounds */
async function recall(page, rounds) {
  for (let length = 1; length <= rounds + 1; length++) {
    await sees(page, "#game-status", `Score ${length - 1}`);
    await sees(page, "#game-read", "Your turn");
    const seen = ((await page.locator("body").getAttribute("data-lit")) ?? "").replace("undefined", "").trim().split(" ").slice(-length);
    for (const light of length <= rounds ? seen : [seen[0] === "Red" ? "Blue" : "Red"]) await tap(page, light);
  }
  await sees(page, "#game-read", `with a score of ${rounds}`);
}

test("Recall plays again what a lost connection hid, and tells the place that others have left", async () => {
  /** @type {WebSocketRoute[]} */
  let ends = [];
  let isDown = false;
  const page = await arrive("Cai", PHONE, async (page) => {
    await watchLights(page);
    await page.routeWebSocket(/\/ws$/, (socket) => (isDown ? socket.close() : (ends = [socket, socket.connectToServer()])));
  });
  await open(page, "Recall");
  await checkFit(page);
  await tap(page, "Start");
  await sees(page, "#game-read", "Watch");
  isDown = true;
  await Promise.all(ends.map((end) => end.close()));

  const rival = await arrive("Dan", PHONE, watchLights);
  await open(rival, "Recall");
  await tap(rival, "Start");
  await recall(rival, 3);
  await sees(rival, "#game-read", "place 1 ");

  await page.evaluate(() => (document.body.dataset.lit = ""));
  isDown = false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await page.locator("body:not([data-lit=''])").waitFor();
  await recall(page, 2);
  await sees(page, "#game-read", "place 2 ");
});

test("an adventure is played by its links, asks before it is left, and keeps its place", async () => {
  const page = await arrive("Eero");
  await use(page, "storybook");
  await page.waitForFunction(() => (document.querySelector("#log img") ?? { clientHeight: 0 }).clientHeight > 100);
  await checkAccess(page);
  await touch(page, page.getByRole("link", { name: "cabinet" }));
  await sees(page, "#log", "That is for after the game");
  await touch(page, page.locator("a.hint:visible").first());
  await sees(page, "#log", "your score is");
  // Lines typed ahead are each echoed just before their own answer.
  await page.locator("#command").evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "score\nscore\nscore\nread notice\n");
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
  });
  await sees(page, ".echo:has(+ p)", "read notice");
  assert.equal(await page.locator(".echo + .echo").count(), 0);
  await tap(page, "Leave the game", 2);
  await tap(page, "Yes, leave");
  await page.locator("#playing").waitFor({ state: "hidden" });
  await type(page, "use storybook", "You carry on where you left off");
});

test("on a desk, a held Enter spends one guess, the classic screen takes clicks, and closing the dialog loses nothing", async () => {
  const page = await arrive("Fia", {});
  await type(page, "north", "Dust sheets");
  await page.locator("#command").fill("use cabinet");
  await page.keyboard.press("Enter");
  await sees(page, "#game-read", "Brainiac");
  await page.keyboard.type("3g2345");
  for (let repeat = 0; repeat < 12; repeat++) await page.keyboard.down("Enter");
  await page.keyboard.up("Enter");
  await page.keyboard.press("6");
  await sees(page, ".pegs", /^6/);
  assert.equal(await page.locator(".marks").count(), 1);
  await checkAccess(page);

  await page.evaluate(() => /** @type {HTMLDialogElement} */ (document.querySelector("#game")).close());
  await page.getByRole("button", { name: "80×24" }).click();
  await page.locator("#game-screen span", { hasText: "Hint" }).click();
  await sees(page, "#game-screen", "still fit");
  await page.reload();
  await sees(page, "#game-screen", "still fit");
  await page.keyboard.press("Escape");
  await sees(page, "#game-screen", "Leave this game unfinished?");
  await page.keyboard.type("yqy");
  await page.locator("#game").waitFor({ state: "hidden" });
  await type(page, "look", "Dust sheets");
});

test("in the world, a double tap walks one room, a link answers no question, and a tell shows in Around", async () => {
  const [page, friend] = [await arrive("Gus"), await arrive("Hal", {})];
  await touch(page, page.getByRole("link", { name: "eaves" }));
  await sees(page, "#log", "Swallows");
  for (const name of ["Look", "Who", "Help"]) {
    const { x, width } = (await page.getByRole("button", { name, exact: true }).boundingBox()) ?? assert.fail();
    assert.ok(x >= 0 && x + width <= 360);
  }
  await tap(page, "North", 2);
  await sees(page, "#log", "Dust sheets");
  await page.locator("#command").fill("set password");
  await tap(page, "Send");
  await page.locator("#command[type=password]").waitFor();
  await touch(page, page.getByRole("link", { name: "cabinet" }));
  await sees(page, "#log", "A question is waiting");
  assert.deepEqual(await page.locator("#log .echo").allTextContents(), ["look eaves", "north", "set password"]);

  await tap(page, "Around");
  await type(friend, "@tell Gus Where are you?", "Where are you?");
  await page.locator('nav [data-unread="1"]').waitFor();
  await tap(page, /Where are you\?/);
  await page.locator("nav [data-view=story][aria-pressed=true]:not([data-unread])").waitFor();
});
