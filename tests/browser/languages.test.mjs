// The page follows the language of the area: for a guest, for a teacher who builds, and from right to left.

/** @import { BrowserContextOptions, Page } from "playwright-core" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";

import { PHONE, checkAccess, launch, press, screenshot, sees, serve, signUp, type } from "./harness.mjs";

const [server, browser] = await Promise.all([serve({ source: [] }), launch()]);
/** @type {string[]} */
const complaints = [];

after(async () => {
  await Promise.all([browser.close(), server.stop()]);
  assert.deepEqual(complaints, []);
});

/** @param {string} path */
const read = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

/** Opens a page, and keeps the code of each language that it is sent. @param {BrowserContextOptions} options */
async function visit(options, url = server.url) {
  const page = await (await browser.newContext(options)).newPage();
  /** @type {string[]} */
  const languages = [];
  page.on("pageerror", (error) => complaints.push(String(error)));
  page.on("websocket", (socket) => {
    socket.on("framereceived", ({ payload }) => {
      const message = JSON.parse(String(payload));
      if (message.type === "language") languages.push(message.code);
    });
  });
  page.setDefaultTimeout(20_000);
  await page.goto(url);
  return { page, languages };
}

/** @param {Page} page @param {string} selector */
function writingOf(page, selector) {
  const describe = (/** @type {Element} */ found) => `${found.closest("[lang]")?.getAttribute("lang")} ${getComputedStyle(found).direction}`;
  return page.locator(selector).last().evaluate(describe);
}

/** @param {Page} page @param {string} name @param {string} answer */
async function doing(page, name, answer) {
  await press(page, name);
  await sees(page, "#build-status, #publishing-status", answer);
}

/** Publishes the area that the builder is in, and returns its link. @param {Page} page */
async function publish(page) {
  await press(page, "Publish");
  await doing(page, "Publish it", "Published ");
  await press(page, "Make a link");
  await page.getByRole("img", { name: "A QR code of the address" }).waitFor();
  const link = await page.getByLabel("The game’s address").inputValue();
  await press(page, "Close");
  return link;
}

/** @param {string} text */
const wordsOf = (text) => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/** Returns all that can be seen on the page, or that a screen reader or a hovering mouse is told. @param {Page} page */
async function wordsOn(page) {
  const texts = await page.evaluate(() => {
    const shown = [...document.body.querySelectorAll("*")].filter((element) => element.checkVisibility());
    const labels = shown.flatMap((element) => ["aria-label", "aria-description", "title", "placeholder", "alt"].map((name) => element.getAttribute(name)));
    return [document.title, document.body.innerText, ...labels, ...shown.map((element) => element.matches("select, text") && element.textContent)];
  });
  return wordsOf(texts.filter(Boolean).join(" "));
}

test("a guest on a phone wins the Finnish game, and meets no English word", async () => {
  const { page: author } = await visit({});
  await signUp(author, "Aino");
  await type(author, "@remix system/keskiyo", "aino/");
  await type(author, "@visit aino/keskiyo", "Tori");
  await press(author, "Build");
  const link = await publish(author);
  assert.match(await (await fetch(link)).text(), /<html lang="fi" dir="ltr">[^]*<title>Viittä vaille keskiyö/);

  const { page, languages } = await visit(PHONE, link);
  const seen = new Set();
  const look = async () => (await wordsOn(page)).forEach((word) => seen.add(word));
  /** @param {string} name @param {string} echo */
  const tap = async (name, echo = name.toLowerCase()) => {
    await press(page, name);
    await sees(page, "#log .echo", echo);
    await look();
  };
  /** @param {string} name */
  const tapAround = async (name) => {
    await press(page, "Ympäristö");
    await look();
    await tap(name);
  };
  await sees(page, "#log", "Tori");
  await screenshot(page, "finnish-story");
  await type(page, "katso maton alle", "rauta-avain");
  await tap("Ota rauta-avain");
  await tap("Itään");
  await tapAround("ota sardiini paikasta tiski");
  await tap("Länteen");
  await tap("Avaa lukosta pohjoiseen");
  await tap("Avaa pohjoiseen");
  await tap("Pohjoiseen");
  await type(page, "avaa pöytä", "lyhty");
  await type(page, "ota lyhty", "Lyhty");
  await tapAround("sytytä lyhty");
  await tap("Alas");
  await tap("Ota öljykannu");
  await type(page, "ylös", "Kellosepänliike");
  await type(page, "ylös", "Porrastasanne");
  await press(page, "Ympäristö");
  await screenshot(page, "finnish-around");
  await checkAccess(page);
  await page.getByRole("button", { name: /anna sardiini/ }).click();
  await tap("Ota kampi");

  await page.context().setOffline(true);
  await page.locator("#command").fill("ylös");
  await press(page, "Lähetä");
  await sees(page, "#outbox", "Ei vielä lähetetty: ylös");
  await look();
  await page.context().setOffline(false);
  await sees(page, "#log h2", "Kelloullakko");
  await type(page, "käytä öljyä koneistoon", "");
  await type(page, "vedä koneistoa kammella", "Hyvää uutta vuotta!");
  await sees(page, "#quick", "Pelaa uudelleen");
  await screenshot(page, "finnish-ending");
  await look();
  await press(page, "Valikko");
  await screenshot(page, "finnish-menu");
  await look();
  await press(page, "Valmis");
  assert.deepEqual(languages, ["fi", "fi"], "the words come once for each connection");

  await (await page.context().newPage()).goto(link);
  await sees(page, "#doorstep", "Jatka pelaamista");
  await look();
  const catalogues = ["page", "play", "server", "words"].map((name) => read(`../../crates/language/catalogues/en/${name}.ftl`));
  const english = new Set(wordsOf([...catalogues, read("../../crates/server/web/index.html")].join(" ")));
  assert.ok(seen.size > 300);
  assert.deepEqual([...seen].filter((word) => english.has(word)).sort(), ["on"]);
});

test("the longer words of Spanish fit a manager's phone", async () => {
  const { page } = await visit(PHONE);
  await signUp(page, "Pilar");
  await type(page, server.welcome().match(/@claim \S+/)?.[0] ?? "", "manager");
  await type(page, "@remix system/medianoche", "pilar/");
  await type(page, "@visit pilar/medianoche", "Plaza Mayor");
  await sees(page, "nav button:visible", "Host");
  await screenshot(page, "spanish-host");
  await checkAccess(page);
  await type(page, "@try", "prueba");
  await type(page, "mirar debajo del felpudo", "llave de hierro");
  await press(page, "Tomar llave de hierro");
  await sees(page, "#quick", "Dejar de probar");
  await screenshot(page, "spanish-manager");
  await checkAccess(page);
  await press(page, "Entorno");
  await page.getByRole("button", { name: "abrir con llave: desbloquear norte" }).scrollIntoViewIfNeeded();
  await screenshot(page, "spanish-around");
  await checkAccess(page);
});

test("a teacher makes an area Finnish, rewords a reply, sees it in play and takes it back", async () => {
  const { page, languages } = await visit({ viewport: { width: 1300, height: 900 } });
  await signUp(page, "Opettaja");
  await type(page, "@area new Luokka", "Others come");
  await type(page, "make kynä", "You make");
  await press(page, "Build");
  await page.locator("#targets").getByRole("button", { name: /^area/ }).click();
  await page.getByLabel("Language", { exact: true }).selectOption({ label: "Finnish (fi)" });
  await doing(page, "Save", "Saved: Language.");
  await page.getByPlaceholder("Mitä teet?").waitFor();
  assert.deepEqual([await writingOf(page, "#command"), await writingOf(page, "#sheet"), await writingOf(page, "#log > *:first-child")], ["fi ltr", "en ltr", "en ltr"]);
  await type(page, "ota kynä", "Kynä on nyt sinulla.");

  await page.getByText("More settings").click();
  await page.getByLabel("Find a reply to reword").fill("Kynä on nyt sinulla.");
  const found = page.locator(".found-messages").getByRole("button", { name: /^take = / });
  await found.scrollIntoViewIfNeeded();
  await screenshot(page, "messages-found");
  await checkAccess(page);
  await found.click();
  await page.keyboard.insertText("Nappaat sen: { $esine }!");
  await sees(page, ".problems", "Line 1: take has no value $esine; its values are: $item");
  await screenshot(page, "messages-fault");
  await doing(page, "Save", "On line 1");
  const editor = page.getByRole("textbox", { name: "Own messages and words" });
  await editor.fill("take = Nappaat sen: { $item }!\npage-send = Anna mennä");
  await sees(page, ".problems", "No errors.");
  await doing(page, "Save", "Saved: Own messages and words.");
  await sees(page, "#command-form", "Anna mennä");
  await type(page, "pudota kynä", "ynä");
  await type(page, "ota kynä", "Nappaat sen: kynä!");

  await page.getByText("History and undo").click();
  await page.locator("#changes").getByRole("button", { name: /^undo/i }).first().click();
  await sees(page, "#command-form", "Lähetä");
  await type(page, "pudota kynä", "ynä");
  await type(page, "ota kynä", "Kynä on nyt sinulla.");
  assert.deepEqual(languages, ["en", "fi", "fi", "fi"]);

  await page.getByLabel("Start from a whole language").selectOption("es");
  await sees(page, ".problems", "No errors.");
  await doing(page, "Save", "Saved: ");
  await sees(page, "#command-form", "Enviar");
  await page.reload();
  await sees(page, "#command-form", "Enviar");
  await press(page, "Juegos");
  await sees(page, "#shelf", "Kavereiden kanssa");
  await screenshot(page, "finnish-shelf");
  await press(page, "Sulje");
  await type(page, "@hall", "Exits:");
  await sees(page, "#command-form", "Send");
  assert.equal(await writingOf(page, "html"), "en ltr");
});

test("an area's own Hebrew turns the page round, and leaves building and the map as they are", async () => {
  const { page } = await visit({ viewport: { width: 1200, height: 760 } });
  await signUp(page, "Noa");
  for (const line of [
    "@area new Tower",
    "set area title המגדל (חלק 2)",
    "set room title החצר",
    "set room primary גשם יורד על החצר. על השער כתוב Keep out! ומתחתיו שלט ישן.",
    "set room detail שלט השלט דהוי.",
    "form הגן",
    "link north הגן south",
    "make תיבה",
    "set object תיבה container in",
    "set object תיבה closable yes",
    "make מפתח",
    "get מפתח",
    "put מפתח in תיבה",
    "close תיבה",
    "make USB-C (old)",
    "@area start",
  ]) {
    await type(page, line, "");
  }
  await press(page, "Build");
  await page.locator("#targets").getByRole("button", { name: /^area/ }).click();
  await page.getByLabel("Language", { exact: true }).selectOption({ label: "Hebrew (he)" });
  await page.getByText("More settings").click();
  await page.getByRole("textbox", { name: "Own messages and words" }).fill(read("hebrew.ftl"));
  await doing(page, "Save", "Saved: ");
  await type(page, "הבט", "גשם יורד");
  await type(page, "show exit north", "kind");
  assert.deepEqual([await writingOf(page, "#story"), await writingOf(page, "#build"), await writingOf(page, "#log > *")], ["he rtl", "en ltr", "en ltr"]);
  await screenshot(page, "hebrew-building");
  const link = await publish(page);

  for (const [device, options] of Object.entries({ desk: { viewport: { width: 1200, height: 760 } }, phone: PHONE })) {
    const { page: guest } = await visit(options, link);
    await sees(guest, "#log", "גשם יורד");
    assert.deepEqual([await writingOf(guest, "html"), await writingOf(guest, "#map"), await writingOf(guest, "#log p:has-text('גשם')")], ["he rtl", "he ltr", "he rtl"]);
    const [box, send] = await Promise.all(["#command", "#command-form .primary"].map((selector) => guest.locator(selector).boundingBox()));
    assert.ok(box && send && send.x < box.x);
    await guest.getByRole("button", { name: /^פתח .תיבה.$/ }).first().click();
    await sees(guest, "#log .echo", "open תיבה");
    await sees(guest, "#log", "you see");
    assert.equal(await writingOf(guest, "#log p:has-text('you see')"), "en ltr");
    await type(guest, "קח מפתח", "מפתח");
    await sees(guest, "#ways", "צפונה");
    assert.equal(await guest.locator("#standing").textContent(), "שני מהלכים");
    await type(guest, "get USB-C (old)", "USB-C");
    await screenshot(guest, `hebrew-${device}`);
    await checkAccess(guest);
    await press(guest, "סביבה");
    await screenshot(guest, `hebrew-${device}-around`);
    await checkAccess(guest);
  }

  const waiting = await (await browser.newContext(PHONE)).newPage();
  await waiting.routeWebSocket(/ws$/, () => {});
  await waiting.goto(link);
  await sees(waiting, "#doorstep-words", "</script><b>פותח את המשחק…");
});
