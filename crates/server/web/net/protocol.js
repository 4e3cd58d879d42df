// The WebSocket's protocol, which docs/browser.md describes. Its types are made from the server's, in types.ts.

/** @import { ServerMessage } from "./types.js" */

export const VERSION = 1;

/**
 * What the page can listen for, by type: the server's messages, and `link` for when the connection comes or goes.
 * @typedef {{ [Message in ServerMessage | { type: "link", online: boolean } as Message["type"]]: Message }} Messages
 */

/** @typedef {Messages["text" | "echo" | "picture"]} NumberedMessage */
