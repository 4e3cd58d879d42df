// Starts the parts of the page, and switches between its views.

import { startAudio } from "./play/audio.js";
import { showBuild, startBuild } from "./build/build.js";
import { focusCommand, forgetHistory, startCommand } from "./play/command.js";
import { connect, logOut, mayResume, on, send } from "./net/connection.js";
import { startDetails } from "./play/details.js";
import { byId, capitalised, download } from "./common/dom.js";
import { startGame } from "./games/game.js";
import { startGate } from "./account/gate.js";
import { startGuest } from "./account/guest.js";
import { startHost } from "./host/host.js";
import { resetLanguage, say, useLanguage } from "./common/language.js";
import { startOutbox } from "./play/outbox.js";
import { startPanels } from "./play/panels.js";
import { startPassword } from "./account/password.js";
import { settings, startSettings } from "./account/settings.js";
import { startShelf } from "./games/shelf.js";
import { gameCode } from "./common/site.js";
import { forThisTab } from "./common/storage.js";
import { clearStory, restoreStory, startStory } from "./play/story.js";
import { startTaps, tapCommand, tapLink } from "./play/taps.js";
import { startUnread } from "./play/unread.js";

const world = byId("world");
const viewButtons = /** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("nav [data-view]"));
const narrow = matchMedia("(max-width: 55.99rem)");

/**
 * A wide window always shows the story, beside one of the other two.
 * @param {string} wanted
 */
function showView(wanted) {
  const view = wanted === "story" && !narrow.matches ? "around" : wanted;
  world.dataset.view = view;
  forThisTab.set("view", wanted);
  for (const button of viewButtons) button.ariaPressed = String(button.dataset.view === view);
  showBuild(view === "build");
}

function showStory() {
  if (narrow.matches) showView("story");
}

/**
 * Types a command where its answer can be seen.
 * @param {string} command
 */
function act(command) {
  showStory();
  tapCommand(command);
}

// Every other part puts its words into the language, so this comes first.
resetLanguage(mayResume());
on("language", useLanguage);
startSettings(() => send({ type: "display", screen_reader: settings.reader }));
if (gameCode === undefined) startGate();
else startGuest(gameCode);
startStory(tapLink);
startCommand();
startOutbox();
startPassword();
startPanels(act);
startBuild(act, showStory);
startHost();
startShelf(showView);
startGame();
startAudio();
startTaps();
startUnread();
startDetails();

for (const button of viewButtons) button.onclick = () => showView(button.dataset.view ?? "story");
narrow.onchange = () => showView(world.dataset.view === "build" ? "build" : "story");
showView(forThisTab.get("view", "story"));
byId("log-out").onclick = () => {
  // The Menu gives the focus back as it closes, which must come before the gate takes it.
  /** @type {HTMLDialogElement} */ (byId("settings")).close();
  logOut();
};

on("welcome", (welcome) => {
  if (gameCode === undefined) document.title = capitalised(welcome.world);
  for (const name of document.querySelectorAll(".world-name")) name.textContent = document.title;
});
on("connection", ({ online }) => {
  for (const id of ["connection", "game-connection"]) byId(id).textContent = online ? "" : say("page-reconnecting");
});
on("entered", () => {
  // On a guest's phone, the keyboard would cover the opening of the story.
  const wouldCoverStory = gameCode !== undefined && narrow.matches;
  if (!world.contains(document.activeElement) && !wouldCoverStory) focusCommand();
});
on("closed", () => {
  clearStory();
  forgetHistory();
  showView("story");
  resetLanguage();
});
on("download", ({ name, content }) => download(name, content));

/** Safari lays its keyboard over the page instead of making the page shorter. */
function fitAboveKeyboard() {
  const isCovered = visualViewport?.scale === 1 && visualViewport.height < innerHeight - 1;
  world.style.height = isCovered ? `${visualViewport?.height}px` : "";
  if (isCovered) scrollTo(0, 0);
}

visualViewport?.addEventListener("resize", fitAboveKeyboard);

connect(restoreStory());
