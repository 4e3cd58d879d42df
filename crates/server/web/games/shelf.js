// The shelf: every game that can be played here, alone or with friends.

/** @import { ShelfEntry, ShelvedGame } from "../net/types.js" */
import { button, byId, capitalised, counted, element, messageOf } from "../common/dom.js";
import { Listing } from "../common/listing.js";
import { pictureElement } from "../common/media.js";
import { ask, on } from "../net/connection.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("shelf"));
/** @type {(view: "story" | "build") => void} */
let showView;
let isWantedOnEntering = location.hash === "#games";
let isBusy = false;

const shelf = new Listing({
  searchLabel: "Search the games",
  fetchPage: (search) => ask("shelf", search),
  draw: (entries, parent) => {
    parent.className = "cards";
    const none = element("p", { className: "help" }, "No game has those words.");
    parent.replaceChildren(...(entries.length > 0 ? entries.map(card) : [none]));
  },
});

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
    byId("shelf-status").textContent = messageOf(error);
  }
  isBusy = false;
}

/** @param {ShelvedGame} game */
function progressIn({ progress, has_won }) {
  const company = progress?.with.length ? ` with ${progress.with.join(", ")}` : "";
  if (progress && !progress.ending) return `You have made ${counted(progress.moves, "move")}${company}.`;
  if (has_won) return "You have won it.";
  return progress ? `You lost${company}.` : "";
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
    element("label", {}, rows.length > 0 ? "Others, with commas between" : "Names, with commas between", others),
    element("button", { className: "primary" }, "Invite them and play"),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    const ticked = boxes.filter((box) => box.checked).map((box) => box.value);
    const names = [...ticked, ...others.value.split(",").map((name) => name.trim())].filter((name) => name !== "");
    if (names.length === 0) byId("shelf-status").textContent = "Choose at least one friend.";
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
  const allowLink = () => attempt(() => ask("link", { area: name, on: true }).then(() => shelf.refresh()));
  return [
    ...game.invited_by.map((friend) => button(`Join ${friend}`, play({ with: [friend] }), "primary")),
    button(game.progress && !game.progress.ending ? "Carry on" : "Play", play({ game: name }), "primary"),
    Boolean(game.progress?.with.length) && button("Play alone", play({ game: name, alone: true })),
    button("With friends", () => attempt(async () => below.replaceChildren(await invitationForm(name)))),
    game.may_remix && button("Remix", () => attempt(() => remix(name), "build")),
    game.link_awaits_manager && button("Allow its link", allowLink),
  ];
}

/** @param {ShelfEntry} entry */
function card(entry) {
  const { name, title, game } = entry;
  const made = element("article", { ariaLabel: title }, element("h3", {}, capitalised(title)));
  if (!game) {
    const play = button("Play", () => attempt(() => ask("play", { game: name }), "story"), "primary");
    made.append(element("p", { className: "help" }, "Built in"), element("div", { className: "buttons" }, play));
    return made;
  }
  const source = game.remixed_from === "" ? "" : `, a remix of ${game.remixed_from}`;
  const below = element("div");
  if (game.picture?.kind === "picture") made.prepend(pictureElement(game.picture, game.caption));
  made.append(
    element("p", { className: "help" }, `By ${game.author}${source}`),
    element("p", { className: "blurb" }, game.blurb),
    element("p", { className: "help" }, `Played ${game.played}, finished ${game.finished}. ${progressIn(game)}`),
    element("div", { className: "buttons" }, ...gameButtons(entry, game, below)),
    below,
  );
  return made;
}

function openShelf() {
  byId("shelf-status").textContent = "";
  shelf.reset();
  shelf.refresh();
  dialog.showModal();
}

/** @param {typeof showView} show */
export function startShelf(show) {
  showView = show;
  byId("shelf-body").append(shelf.element);
  byId("open-shelf").onclick = openShelf;
  byId("shelf-close").onclick = () => dialog.close();
  byId("gate-form").addEventListener("submit", ({ submitter }) => {
    isWantedOnEntering = submitter?.id === "gate-games" || location.hash === "#games";
  });
  on("entered", () => {
    if (isWantedOnEntering) openShelf();
    isWantedOnEntering = false;
  });
  on("closed", () => dialog.close());
}
