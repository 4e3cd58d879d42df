// Signing up and logging in.

/** @import { Messages } from "../net/protocol.js" */
import { mayResume, on, send } from "../net/connection.js";
import { byId, control } from "../common/dom.js";
import { settings } from "./settings.js";
import { forGood } from "../common/storage.js";

const UNREACHABLE = "The world cannot be reached just now. Still trying…";
const problem = byId("gate-problem");
const enter = control("gate-enter");
let needsInvitation = false;
let isWaitingForSocket = false;

function fitFormToChoice() {
  const isNew = control("gate-new").checked;
  enter.textContent = isNew ? "Sign up and enter" : "Log in";
  byId("gate-invited").hidden = !(isNew && needsInvitation);
  control("gate-password").autocomplete = isNew ? "new-password" : "current-password";
}

/** @param {string} message */
function showGate(message, className = "problem") {
  const name = forGood.get("name", "");
  const wasHidden = byId("gate").hidden;
  byId("gate").hidden = false;
  byId("world").hidden = true;
  enter.disabled = false;
  Object.assign(problem, { textContent: message, className });
  if (!wasHidden) return;
  if (name !== "") {
    control("gate-name").value = name;
    control("gate-old").checked = true;
  }
  fitFormToChoice();
  control(name === "" ? "gate-name" : "gate-password").focus();
}

/** @param {boolean} isShown */
function revealPassword(isShown) {
  control("gate-password").type = isShown ? "text" : "password";
  byId("gate-reveal").textContent = isShown ? "Hide" : "Show";
}

/**
 * Shows the ways in that are safe in place of the form, if the server takes no password over this connection.
 * @param {string | undefined} advice
 */
function showRefusal(advice) {
  byId("gate-form").hidden = advice !== undefined;
  byId("gate-advice").textContent = advice ?? "";
  if (advice === undefined) return;
  control("gate-password").value = "";
  isWaitingForSocket = false;
  enter.disabled = false;
}

function logIn() {
  revealPassword(false);
  const name = control("gate-name").value.trim();
  const invitation = control("gate-invitation").value.trim();
  const password = control("gate-password").value;
  const create = control("gate-new").checked;
  isWaitingForSocket = !send({ type: "login", name, password, create, invitation, screen_reader: settings.reader });
  enter.disabled = true;
  problem.textContent = "";
}

/** @param {Messages["welcome"]} welcome */
function showWelcome({ invitation, text, picture, no_login }) {
  if (text) byId("gate-words").textContent = text;
  if (picture) Object.assign(byId("gate-picture"), { src: "picture", className: "own" });
  needsInvitation = invitation;
  if (problem.textContent === UNREACHABLE) problem.textContent = "";
  fitFormToChoice();
  showRefusal(no_login);
  if (isWaitingForSocket && no_login === undefined) logIn();
}

export function startGate() {
  if (!mayResume()) showGate("");
  on("welcome", showWelcome);
  on("connection", ({ online }) => {
    // The server lets go of a socket on which nobody logs in, and the next one is usually a moment away.
    if (!online && byId("world").hidden && (enter.disabled || byId("gate").hidden)) showGate(UNREACHABLE);
  });
  on("refused", ({ message }) => {
    showGate(message);
    control("gate-password").focus();
  });
  on("closed", ({ message }) => showGate(message, "help"));
  on("entered", () => {
    if (control("gate-password").value !== "") forGood.set("name", control("gate-name").value);
    byId("gate").hidden = true;
    byId("world").hidden = false;
    control("gate-password").value = "";
  });
  byId("gate-reveal").onclick = () => revealPassword(control("gate-password").type === "password");
  for (const id of ["gate-new", "gate-old"]) control(id).onchange = fitFormToChoice;
  byId("gate-form").onsubmit = (event) => {
    event.preventDefault();
    logIn();
  };
}
