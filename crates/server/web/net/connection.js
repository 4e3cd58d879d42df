// The WebSocket: noticing that it is dead, reconnecting, resuming, leaving, and questions with answers.

/** @import { Messages } from "./protocol.js" */
/** @import { Asks, ClientMessage, ServerMessage } from "./types.js" */
import { VERSION } from "./protocol.js";
import { settings } from "../account/settings.js";
import { gameCode, siteRoot } from "../common/site.js";
import { forGood, forThisTab } from "../common/storage.js";

/** Silence is counted in ticks and not by the clock, so that a tab which has slept does not give up on waking. */
const TICK_MILLIS = 500;
const PING_AFTER = 4;
const GIVE_UP_AFTER = 9;
const SLOW_ANSWER = 60;
/** A part has this many UTF-16 units, so that it stays under 64 KiB however it is escaped. */
const PART = 10_000;

/** A question could not be sent. */
export class Offline extends Error {
  constructor() {
    super("You are not connected just now. Try again in a moment.");
  }
}

/** The connection broke after a question was sent, so the server may have acted on it or not. */
export class LostAnswer extends Error {
  constructor() {
    super("The connection was lost before the answer came, so this may have been done or not.");
  }
}

/** @type {Map<string, ((message: any) => void)[]>} */
const listeners = new Map();
/** @type {Map<number, { resolve: (value: any) => void, reject: (error: Error) => void }>} */
const pendingAsks = new Map();
/** @type {WebSocket | undefined} */
let socket;
let online = false;
let isLoggingIn = false;
let failedConnects = 0;
let silentTicks = 0;
let timeouts = 0;
/** The number of the last message that has come. */
let seen = 0;
let lastAskId = 0;
let retryTimer = 0;
/** Whether the last prompt was for a password. A server that has restarted no longer knows. */
let isAtSecretPrompt = false;
/**
 * The tokens whose logout this socket has carried.
 * @type {string[]}
 */
let loggedOut = [];
/** @type {Messages["facts"] | undefined} */
let lastFacts;

/**
 * @template {keyof Messages} Type
 * @param {Type} type
 * @param {(message: Messages[Type]) => void} listener
 */
export function on(type, listener) {
  listeners.set(type, [...(listeners.get(type) ?? []), listener]);
}

/** @param {Messages[keyof Messages]} message */
function dispatch(message) {
  for (const listener of listeners.get(message.type) ?? []) listener(message);
}

/**
 * @param {WebSocket} open
 * @param {string} json
 */
function sendInParts(open, json) {
  const parts = json.match(new RegExp(`.{1,${PART}}`, "gsu")) ?? [];
  for (const [index, text] of parts.entries()) {
    open.send(JSON.stringify({ type: "part", text, last: index === parts.length - 1 }));
  }
}

/**
 * Returns false if the message could not be sent.
 * @param {ClientMessage} message
 */
export function send(message) {
  if (!online || !socket) return false;
  isLoggingIn ||= message.type === "login";
  const json = JSON.stringify(message);
  if (json.length > PART) sendInParts(socket, json);
  else socket.send(json);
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
    const message = { type: /** @type {const} */ ("ask"), id: ++lastAskId, what, ...request };
    if (send(message)) pendingAsks.set(lastAskId, { resolve, reject });
    else reject(new Offline());
  });
}

export function mayResume() {
  return forThisTab.get("token", "") !== "";
}

/** Returns the id of the account that is logged in, which its token ends with. */
export function account() {
  return forThisTab.get("token", "").replace(/^[^:]*:/, "");
}

/** The page leaves at once. The server is told now if it can be, and else by whichever tab next reaches it. */
export function logOut() {
  forGood.set("leaving", [...forGood.get("leaving", []), forThisTab.get("token", "")].slice(-20));
  const isTold = send({ type: "logout" });
  const later = "You have left. The world is told as soon as it can be reached.";
  receive({ type: "closed", message: isTold ? "You have left the world." : later });
  dropSocket();
}

/** @param {Messages["welcome"]} welcome */
function greet({ no_login }) {
  online = true;
  failedConnects = 0;
  if (no_login === undefined || gameCode !== undefined) sendTokens();
  else if (mayResume()) receive({ type: "closed", message: no_login });
  dispatch({ type: "connection", online });
}

/** Ends the logins that were left while offline, and resumes this tab's own. */
function sendTokens() {
  loggedOut = gameCode === undefined ? forGood.get("leaving", []) : [];
  for (const token of loggedOut) send({ type: "logout", token });
  if (loggedOut.length > 0) send({ type: "ping" });
  if (!mayResume()) return;
  send({
    type: "resume",
    token: forThisTab.get("token", ""),
    seen,
    screen_reader: settings.reader,
    secret: isAtSecretPrompt,
  });
}

/** A pong shows that the server has read the logouts which were sent before the ping. */
function forgetSentLogouts() {
  if (loggedOut.length === 0) return;
  /** @type {string[]} */
  const unsent = forGood.get("leaving", []).filter((token) => !loggedOut.includes(token));
  forGood.set("leaving", unsent);
  loggedOut = [];
}

function forgetLogin() {
  forThisTab.set("token", null);
  seen = 0;
  isAtSecretPrompt = false;
}

/** @param {Messages["answer"]} answer */
function settleAsk(answer) {
  const pending = pendingAsks.get(answer.id);
  pendingAsks.delete(answer.id);
  if ("error" in answer) pending?.reject(new Error(answer.error));
  else pending?.resolve(answer.value);
}

/**
 * The rest of the page gets the facts whole.
 * @param {Messages["facts_changed"]} change
 */
function receiveChangedFacts(change) {
  if (!lastFacts) return;
  const { facts, map } = lastFacts;
  const { room = facts.room, vitals = facts.vitals, belongings = facts.belongings } = change;
  const { people = facts.people, objects = facts.objects } = change;
  receive({ type: "facts", facts: { ...facts, room, vitals, belongings, people, objects }, map: change.map ?? map });
}

/** @param {ServerMessage} message */
function receive(message) {
  silentTicks = 0;
  if ("seq" in message) seen = message.seq;
  if (["entered", "refused", "closed"].includes(message.type)) isLoggingIn = false;
  switch (message.type) {
    case "welcome":
      greet(message);
      break;
    case "prompt":
      isAtSecretPrompt = message.kind === "secret";
      break;
    case "facts":
      lastFacts = message;
      break;
    case "facts_changed":
      return receiveChangedFacts(message);
    case "pong":
      timeouts = 0;
      forgetSentLogouts();
      break;
    case "entered":
    case "token":
      forThisTab.set("token", message.token);
      break;
    case "closed":
      if (message.resumable && mayResume()) return dropSocket();
      forgetLogin();
      break;
    case "answer":
      settleAsk(message);
      break;
  }
  dispatch(message);
}

/** Gives up the socket, and opens another after a pause that grows with each failure. */
function dropSocket() {
  if (!socket) return;
  socket.onclose = null;
  socket.onmessage = null;
  socket.close();
  socket = undefined;
  online = false;
  isLoggingIn = false;
  for (const pending of pendingAsks.values()) pending.reject(new LostAnswer());
  pendingAsks.clear();
  dispatch({ type: "connection", online });
  const pause = Math.min(3000, 250 * 2 ** failedConnects++);
  retryTimer = window.setTimeout(open, pause * (0.5 + Math.random()));
}

function open() {
  if (socket) return;
  clearTimeout(retryTimer);
  silentTicks = 0;
  const opened = new WebSocket(new URL("ws", siteRoot).href.replace(/^http/, "ws"));
  socket = opened;
  opened.onopen = () => opened.send(JSON.stringify({ type: "hello", version: VERSION, watch: true, changes: true }));
  opened.onmessage = (event) => receive(JSON.parse(event.data));
  opened.onclose = dropSocket;
}

/** A network that is merely slow gets more time with each try, and so does a password or a large upload. */
function listenForSilence() {
  if (!socket) return;
  if (++silentTicks % PING_AFTER === 0) send({ type: "ping", seen });
  const isBusy = isLoggingIn || (pendingAsks.size > 0 && socket.bufferedAmount > PART);
  if (silentTicks < (isBusy ? SLOW_ANSWER : GIVE_UP_AFTER * Math.min(1 + timeouts / 2, 3))) return;
  timeouts++;
  dropSocket();
}

/** @param {number} lastSeen The number of the last message that the page has from before a reload. */
export function connect(lastSeen) {
  seen = lastSeen;
  open();
  addEventListener("online", open);
  addEventListener("offline", dropSocket);
  document.addEventListener("visibilitychange", open);
  setInterval(listenForSilence, TICK_MILLIS);
}
