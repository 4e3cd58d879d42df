// The shelf: every game that can be played here, alone or with friends.

/** @import { ShelfEntry, ShelvedGame } from "../net/types.js" */
import { button, byId, capitalised, element } from "../common/dom.js";
import { say } from "../common/language.js";
import { Listing } from "../common/listing.js";
import { pictureElement } from "../common/media.js";
import { ask, on } from "../net/connection.js";
import { reasonOf } from "../play/story.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("shelf"));
/** @type {(view: "story" | "build") => void} */
let showView;
let isWantedOnEntering = location.hash === "#games";
let isBusy = false;
/** @type {Listing<ShelfEntry>} */
let shelf;

/** The shelf is made each time that it opens, in the language of that moment. */
function makeShelf() {
  return new Listing({
    searchLabel: say("server-page-search-games"),
    pagerWords: {
      previous: say("server-page-previous"),
      next: say("server-page-next"),
      place: ({ page, pages, total }) => say("server-page-place", { page, pages, total }),
    },
    fetchPage: (search) => ask("shelf", search),
    draw: (entries, parent) => {
      parent.className = "cards";
      const none = element("p", { className: "help" }, say("server-page-no-such-game"));
      parent.replaceChildren(...(entries.length > 0 ? entries.map(card) : [none]));
    },
  });
}

/**
 * Does one thing at a time, so that a double tap cannot make two remixes.
 * @param {() => Promise<unknown>} work
 * @param {"story" | "build"} [next] The view to go on to. Without it, the shelf stays open.
 */
async function attempt(work, next) {
  if (isBusy) return;
  isBusy = true;
  byId("shelf-status").textContent = "";
  try {
    await work();
    if (next) dialog.close();
    if (next) showView(next);
  } catch (error) {
    byId("shelf-status").textContent = reasonOf(error);
  }
  isBusy = false;
}

/** @param {ShelvedGame} game */
function progressIn({ progress, has_won }) {
  const friends = progress?.with.join(", ") ?? "";
  if (progress && !progress.ending) {
    const { moves } = progress;
    return friends === "" ? say("server-page-begun", { moves }) : say("server-page-begun-with", { moves, friends });
  }
  if (has_won) return say("server-page-won");
  if (!progress) return "";
  return friends === "" ? say("server-page-lost") : say("server-page-lost-with", { friends });
}

/**
 * Makes the form that invites friends. Those who are here can be ticked, and anyone else typed.
 * @param {string} game
 */
async function invitationForm(game) {
  const { rows } = await ask("company", { per_page: 100 });
  const boxes = rows.map((name) => element("input", { type: "checkbox", value: name }));
  const others = element("input", { autocomplete: "off", autocapitalize: "off" });
  const ticks = boxes.map((box) => element("label", { className: "check" }, box, box.value));
  const form = element(
    "form",
    {},
    element("div", { className: "company" }, ...ticks),
    element("label", {}, rows.length > 0 ? say("server-page-other-names") : say("server-page-names"), others),
    element("button", { className: "primary" }, say("server-page-invite")),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
    const names = [...ticked, ...others.value.split(",").map((name) => name.trim())].filter((name) => name !== "");
    if (names.length === 0) byId("shelf-status").textContent = say("server-page-choose-friend");
    else attempt(() => ask("play", { game, with: names }), "story");
  };
  return form;
}

/** @param {string} game */
async function remix(game) {
  const area = await ask("remix", { game });
  await ask("leave_play", {});
  await ask("visit", { place: area });
}

/**
 * @param {ShelfEntry} entry
 * @param {ShelvedGame} game
 * @param {HTMLElement} below Where the form for inviting friends goes.
 */
function gameButtons({ name }, game, below) {
  /** @param {Parameters<typeof ask<"play">>[1]} request */
  const play = (request) => () => attempt(() => ask("play", request), "story");
  const invite = () => attempt(async () => below.replaceChildren(await invitationForm(name)));
  const isBegun = game.progress && !game.progress.ending;
  const allowLink = () => attempt(() => ask("link", { area: name, on: true }).then(() => shelf.refresh()));
  return [
    ...game.invited_by.map((friend) => {
      return button(say("server-page-join", { friend }), play({ with: [friend] }), "primary");
    }),
    button(isBegun ? say("server-page-carry-on") : say("server-page-play"), play({ game: name }), "primary"),
    Boolean(game.progress?.with.length) && button(say("server-page-play-alone"), play({ game: name, alone: true })),
    button(say("server-page-with-friends"), invite),
    game.may_remix && button(say("server-page-remix"), () => attempt(() => remix(name), "build")),
    game.link_awaits_manager && Object.assign(button("Allow its link", allowLink), { lang: "en" }),
  ];
}

/** @param {ShelfEntry} entry */
function card(entry) {
  const { name, title, game } = entry;
  const made = element("article", { ariaLabel: title }, element("h3", { dir: "auto" }, capitalised(title)));
  if (!game) {
    const play = button(say("server-page-play"), () => attempt(() => ask("play", { game: name }), "story"), "primary");
    const origin = element("p", { className: "help" }, say("server-page-built-in"));
    made.append(origin, element("div", { className: "buttons" }, play));
    return made;
  }
  const { author, remixed_from: source, played, finished } = game;
  const credit =
    source === "" ? say("server-page-author", { author }) : say("server-page-author-of-remix", { author, source });
  const below = element("div");
  if (game.picture?.kind === "picture") made.prepend(pictureElement(game.picture, game.caption));
  made.append(
    element("p", { className: "help" }, credit),
    element("p", { className: "blurb", dir: "auto" }, game.blurb),
    element("p", { className: "help" }, say("server-page-counts", { played, finished }), " ", progressIn(game)),
    element("div", { className: "buttons" }, ...gameButtons(entry, game, below)),
    below,
  );
  return made;
}

function openShelf() {
  byId("shelf-status").textContent = "";
  shelf = makeShelf();
  byId("shelf-body").replaceChildren(shelf.element);
  shelf.refresh();
  dialog.showModal();
}

/** @param {typeof showView} show */
export function startShelf(show) {
  showView = show;
  byId("open-shelf").onclick = openShelf;
  byId("shelf-close").onclick = () => dialog.close();
  byId("gate-form").addEventListener("submit", ({ submitter }) => {
    isWantedOnEntering = submitter?.id === "gate-games" || location.hash === "#games";
  });
  // The first prompt follows the language, which the shelf should open in.
  on("prompt", () => {
    if (isWantedOnEntering) openShelf();
    isWantedOnEntering = false;
  });
  on("closed", () => dialog.close());
}
