// The WebSocket's protocol, which docs/browser.md describes. Its types are made from the server's, in types.ts.

/** @import { ServerMessage } from "./types.js" */

export const VERSION = 1;

/** @typedef {{ type: "connection", online: boolean }} ConnectionChange */

/**
 * What the page can listen for, by type: the server's messages, and `connection` for when that comes or goes.
 * @typedef {{ [Message in ServerMessage | ConnectionChange as Message["type"]]: Message }} Messages
 */

/** @typedef {Messages["text" | "echo" | "picture"]} NumberedMessage */
