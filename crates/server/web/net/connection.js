// The WebSocket: noticing that it is dead, reconnecting, resuming, leaving, and questions with answers.

/** @import { Messages } from "./protocol.js" */
/** @import { Asks, ClientMessage, ServerMessage } from "./types.js" */
import { VERSION } from "./protocol.js";
import { settings } from "../account/settings.js";
import { forGood, forThisTab } from "../common/storage.js";

/** Silence is counted in ticks and not by the clock, so that a tab which has slept does not give up on waking. */
const [TICK, PING_AFTER, GIVE_UP_AFTER, SLOW_ANSWER] = [500, 4, 9, 60];
/** In UTF-16 units, so that a part stays under 64 KiB however it is escaped. */
const PART = 10_000;
const OFFLINE = "You are not connected just now. Try again in a moment.";

/** @type {Map<string, ((message: any) => void)[]>} */
const listeners = new Map();
/** @type {Map<number, { resolve: (value: any) => void, reject: (error: Error) => void }>} */
const questions = new Map();
/** @type {WebSocket | undefined} */
let socket;
let [online, isLoggingIn] = [false, false];
let [failures, silence, timeouts, seen, asked, retry] = [0, 0, 0, 0, 0, 0];
/** Whether the last prompt was for a password. A server that has restarted no longer knows. */
let isAtSecretPrompt = false;
/** The tokens whose logout this socket has carried. @type {string[]} */
let loggedOut = [];

/** @template {keyof Messages} Type @param {Type} type @param {(message: Messages[Type]) => void} listener */
export function on(type, listener) {
  listeners.set(type, [...(listeners.get(type) ?? []), listener]);
}

/** @param {Messages[keyof Messages]} message */
function dispatch(message) {
  for (const listener of listeners.get(message.type) ?? []) listener(message);
}

/** Returns false if it could not be sent. @param {ClientMessage} message */
export function send(message) {
  if (!online || !socket) return false;
  isLoggingIn ||= message.type === "login";
  const json = JSON.stringify(message);
  const parts = json.length > PART ? (json.match(new RegExp(`.{1,${PART}}`, "gsu")) ?? []) : [];
  for (const [index, text] of parts.entries()) socket.send(JSON.stringify({ type: "part", text, last: index === parts.length - 1 }));
  if (parts.length === 0) socket.send(json);
  return true;
}

/**
 * Has the server run one operation. The promise is rejected with the server's reason if that refuses.
 * @template {keyof Asks} What
 * @param {What} what
 * @param {Asks[What]["request"]} request
 * @returns {Promise<Asks[What]["answer"]>}
 */
export function ask(what, request) {
  return new Promise((resolve, reject) => {
    const message = { type: /** @type {const} */ ("ask"), id: ++asked, what, ...request };
    if (send(message)) questions.set(asked, { resolve, reject });
    else reject(new Error(OFFLINE));
  });
}

export function mayResume() {
  return forThisTab.get("token", "") !== "";
}

/** The id of the account that is logged in, which its token ends with. */
export function account() {
  return forThisTab.get("token", "").replace(/^[^:]*:/, "");
}

/** The page leaves at once. The server is told now if it can be, and else by whichever tab next reaches it. */
export function logOut() {
  forGood.set("leaving", [...forGood.get("leaving", []), forThisTab.get("token", "")].slice(-20));
  const isTold = send({ type: "logout" });
  receive({ type: "closed", message: isTold ? "You have left the world." : "You have left. The world is told as soon as it can be reached." });
  lose();
}

/** @param {Messages["welcome"]} welcome */
function greet({ no_login }) {
  online = true;
  failures = 0;
  if (no_login === undefined) sendTokens();
  else if (mayResume()) receive({ type: "closed", message: no_login });
  dispatch({ type: "link", online });
}

/** Ends the logins that were left while offline, and resumes this tab's own. */
function sendTokens() {
  loggedOut = forGood.get("leaving", []);
  for (const token of loggedOut) send({ type: "logout", token });
  if (loggedOut.length > 0) send({ type: "ping" });
  if (!mayResume()) return;
  send({ type: "resume", token: forThisTab.get("token", ""), seen, screen_reader: settings.reader, secret: isAtSecretPrompt });
}

/** @param {ServerMessage} message */
function receive(message) {
  silence = 0;
  if ("seq" in message) seen = message.seq;
  if (["entered", "refused", "closed"].includes(message.type)) isLoggingIn = false;
  if (message.type === "welcome") {
    greet(message);
  } else if (message.type === "prompt") {
    isAtSecretPrompt = message.kind === "secret";
  } else if (message.type === "pong") {
    timeouts = 0;
    if (loggedOut.length > 0) forGood.set("leaving", forGood.get("leaving", []).filter((token) => !loggedOut.includes(token)));
    loggedOut = [];
  } else if (message.type === "entered" || message.type === "token") {
    forThisTab.set("token", message.token);
  } else if (message.type === "closed" && message.resumable && mayResume()) {
    return lose();
  } else if (message.type === "closed") {
    forThisTab.set("token", null);
    seen = 0;
    isAtSecretPrompt = false;
  } else if (message.type === "answer") {
    const question = questions.get(message.id);
    questions.delete(message.id);
    if ("error" in message) question?.reject(new Error(message.error));
    else question?.resolve(message.value);
  }
  dispatch(message);
}

function lose() {
  if (!socket) return;
  socket.onclose = socket.onmessage = null;
  socket.close();
  [socket, online, isLoggingIn] = [undefined, false, false];
  for (const question of questions.values()) question.reject(new Error(OFFLINE));
  questions.clear();
  dispatch({ type: "link", online });
  retry = window.setTimeout(open, Math.min(3000, 250 * 2 ** failures++) * (0.5 + Math.random()));
}

function open() {
  if (socket) return;
  clearTimeout(retry);
  silence = 0;
  // Relative, so that a proxy may serve the page under any path.
  const opened = (socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws")));
  opened.onopen = () => opened.send(JSON.stringify({ type: "hello", version: VERSION, watch: true }));
  opened.onmessage = (event) => receive(JSON.parse(event.data));
  opened.onclose = lose;
}

/** A line that is merely slow gets more time with each try, and so does a password or a large upload. */
function listenForSilence() {
  if (!socket) return;
  if (++silence % PING_AFTER === 0) send({ type: "ping", seen });
  const isBusy = isLoggingIn || (questions.size > 0 && socket.bufferedAmount > PART);
  if (silence < (isBusy ? SLOW_ANSWER : GIVE_UP_AFTER * Math.min(1 + timeouts / 2, 3))) return;
  timeouts++;
  lose();
}

/** @param {number} lastSeen The number of the last message that the page has from before a reload. */
export function connect(lastSeen) {
  seen = lastSeen;
  open();
  addEventListener("online", open);
  addEventListener("offline", lose);
  document.addEventListener("visibilitychange", open);
  setInterval(listenForSilence, TICK);
}
