// Doors: a game that fills the window, or one that is played by lines in the story.

/** @import { Messages } from "../net/protocol.js" */
import { focusCommand } from "../play/command.js";
import { on, send } from "../net/connection.js";
import { byId } from "../common/dom.js";
import { clickKey, showGrid } from "./grid.js";
import { showScene } from "./scene.js";
import { startSound } from "./sound.js";
import { forGood } from "../common/storage.js";

const [dialog, leaving] = /** @type {HTMLDialogElement[]} */ (["game", "leaving"].map(byId));
const NAMED_KEY = /^(Enter|Escape|Tab|Backspace|Delete|Arrow\w+|Home|End|Page\w+|F([1-9]|10))$/;
/**
 * The latest screen, while a game fills the window.
 * @type {Messages["screen"] | undefined}
 */
let frame;
let wantsGrid = forGood.get("grid", false);

/** @param {string} key */
function press(key) {
  send({ type: "key", key });
}

function layOut() {
  if (!frame) return;
  const withScene = wantsGrid ? "either" : "scene";
  dialog.dataset.shows = frame.scene ? withScene : "grid";
  byId("game-classic").ariaPressed = String(wantsGrid);
  showScene(frame.scene);
  if (!dialog.open) dialog.showModal();
  // A button that has gone or been disabled takes the focus with it, and the keys would then reach nothing.
  const focused = document.activeElement;
  if (!dialog.contains(focused) || focused?.matches(":disabled")) byId("game-body").focus();
}

/**
 * A game that is played by lines takes over the command box, so the room's buttons are disabled.
 * @param {boolean} isPlaying
 */
function showPlaying(isPlaying) {
  byId("playing").hidden = !isPlaying;
  byId("around").inert = isPlaying;
}

function close() {
  showPlaying(false);
  leaving.close();
  frame = undefined;
  if (!dialog.open) return;
  dialog.close();
  byId("game-screen").replaceChildren();
  focusCommand();
}

/** A game with a scene asks for itself whether to leave, when there is something to lose. */
function goBack() {
  if (frame?.scene) press("Escape");
  else leaving.showModal();
}

/**
 * Whether the key is for the game, and not for a focused button or for the browser.
 * @param {KeyboardEvent} event
 */
function isForGame(event) {
  const forButton = event.target instanceof HTMLButtonElement && ["Enter", " ", "Tab"].includes(event.key);
  const forBrowser = event.metaKey || event.ctrlKey !== event.altKey || (event.shiftKey && event.key === "Tab");
  const isKnown = [...event.key].length === 1 || NAMED_KEY.test(event.key);
  return isKnown && !forButton && !forBrowser;
}

/**
 * With no choice to move to, the arrow and page keys scroll what is being read.
 * @param {string} key
 */
function scrollsScene(key) {
  const showsScene = byId("game-body").checkVisibility() && !byId("game-screen").checkVisibility();
  const hasChoices = dialog.querySelector(".cursor, :is(.pegs, .lights) :enabled") !== null;
  return showsScene && !hasChoices && /^(Arrow(Up|Down)|Page)/.test(key);
}

/** @param {KeyboardEvent} event */
function pressKey(event) {
  if (!isForGame(event) || scrollsScene(event.key)) return;
  event.preventDefault();
  dialog.classList.add("by-keys");
  if (!event.repeat || /^(Arrow|Backspace|Page)/.test(event.key)) press(event.key);
}

export function startGame() {
  startSound();
  on("screen", (next) => {
    frame = next;
    showGrid(frame);
    layOut();
  });
  on("door_opened", ({ title, screen }) => {
    byId("game-title").textContent = title;
    byId("playing-title").textContent = `Playing ${title}`;
    byId("leaving-title").textContent = `Leave ${title}?`;
    showPlaying(!screen);
  });
  on("door_closed", close);
  on("closed", close);
  for (const id of ["playing-leave", "game-leave"]) byId(id).onclick = () => leaving.showModal();
  byId("leaving-yes").onclick = () => send({ type: "leave_door" });
  leaving.onclose = () => frame ?? focusCommand();
  byId("game-classic").onclick = () => {
    wantsGrid = !wantsGrid;
    forGood.set("grid", wantsGrid);
    layOut();
  };
  byId("game-screen").onclick = (event) => press(clickKey(event));
  dialog.onclick = ({ target }) => {
    const key = target instanceof Element ? target.closest("button")?.dataset.key : undefined;
    if (key !== undefined) press(key);
  };
  // The keyboard keeps playing after a click.
  dialog.onmousedown = (event) => {
    dialog.classList.remove("by-keys");
    if (event.target instanceof Element && event.target.closest("button")) event.preventDefault();
  };
  dialog.onkeydown = pressKey;
  // Back on a phone asks the dialog to close. The browser may close it whatever the answer, and the game goes on.
  dialog.oncancel = (event) => {
    event.preventDefault();
    goBack();
  };
  dialog.onclose = layOut;
}
