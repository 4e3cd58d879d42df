// The WebSocket: reconnecting, resuming, and questions with answers. Nothing is ever sent twice.

/** @import { Messages } from "./protocol.js" */
import { VERSION } from "./protocol.js";
import { forThisTab } from "./storage.js";

const PING_EVERY = 15_000;
/** In UTF-16 units, so that a part stays under 64 KiB however it is escaped. */
const PART = 10_000;
const OFFLINE = "You are not connected just now. Try again in a moment.";

/** @type {Map<string, ((message: any) => void)[]>} */
const listeners = new Map();
/** @type {Map<number, { resolve: (value: any) => void, reject: (error: Error) => void }>} */
const questions = new Map();
/** @type {WebSocket | undefined} */
let socket;
let [online, answered, failures, seen, asked, retry] = [false, true, 0, 0, 0, 0];

/** @template {keyof Messages} Type @param {Type} type @param {(message: Messages[Type]) => void} listener */
export function on(type, listener) {
  listeners.set(type, [...(listeners.get(type) ?? []), listener]);
}

/** @param {any} message */
function dispatch(message) {
  for (const listener of listeners.get(message.type) ?? []) listener(message);
}

/** False if it could not be sent. @param {{ type: string, [field: string]: unknown }} message */
export function send(message) {
  if (!online || !socket) return false;
  const json = JSON.stringify(message);
  const parts = json.length > PART ? (json.match(new RegExp(`.{1,${PART}}`, "gsu")) ?? []) : [];
  for (const [index, text] of parts.entries()) socket.send(JSON.stringify({ type: "part", text, last: index === parts.length - 1 }));
  if (parts.length === 0) socket.send(json);
  return true;
}

/** Rejects with the server's reason. @param {string} what @param {object} details @returns {Promise<any>} */
export function ask(what, details = {}) {
  return new Promise((resolve, reject) => {
    if (send({ type: "ask", id: ++asked, what, ...details })) questions.set(asked, { resolve, reject });
    else reject(new Error(OFFLINE));
  });
}

export function mayResume() {
  return forThisTab.get("token", "") !== "";
}

/** @param {any} message */
function receive(message) {
  answered = true;
  if (message.seq) seen = message.seq;
  if (message.type === "welcome") {
    [online, failures] = [true, 0];
    if (mayResume()) send({ type: "resume", token: forThisTab.get("token", ""), seen });
    dispatch({ type: "link", online });
  } else if (message.type === "entered") {
    forThisTab.set("token", message.token);
  } else if (message.type === "closed") {
    forThisTab.set("token", null);
    seen = 0;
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
  [socket, online] = [undefined, false];
  for (const question of questions.values()) question.reject(new Error(OFFLINE));
  questions.clear();
  dispatch({ type: "link", online });
  retry = window.setTimeout(open, Math.min(15_000, 250 * 2 ** failures++) * (0.5 + Math.random()));
}

function open() {
  if (socket) return;
  clearTimeout(retry);
  answered = true;
  // Relative, so that a proxy may serve the page under any path.
  const opened = (socket = new WebSocket(new URL("ws", location.href).href.replace(/^http/, "ws")));
  opened.onopen = () => opened.send(JSON.stringify({ type: "hello", version: VERSION }));
  opened.onmessage = (event) => receive(JSON.parse(event.data));
  opened.onclose = lose;
}

export function connect() {
  open();
  addEventListener("online", open);
  addEventListener("offline", lose);
  document.addEventListener("visibilitychange", open);
  setInterval(() => {
    if (!answered) return lose();
    answered = false;
    send({ type: "ping" });
  }, PING_EVERY);
}
