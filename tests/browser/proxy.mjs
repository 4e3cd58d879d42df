// A bad network between a browser and the server.

import { once } from "node:events";
/** @import { Socket } from "node:net" */
import { connect, createServer } from "node:net";

/** @param {string} url */
export async function proxyTo(url) {
  /** @type {Set<{ client: Socket, server: Socket }>} */
  const pairs = new Set();
  const passes = { up: true, down: true };
  let isCut = false;
  const apply = () => {
    for (const { client, server } of pairs) {
      client[passes.up ? "resume" : "pause"]();
      server[passes.down ? "resume" : "pause"]();
    }
  };
  const listener = createServer((client) => {
    if (isCut) return void client.destroy();
    const pair = { client, server: connect(Number(new URL(url).port), "127.0.0.1") };
    pairs.add(pair);
    for (const [from, to] of [[client, pair.server], [pair.server, client]]) {
      from.on("data", (bytes) => to.write(bytes));
      from.on("error", () => to.destroy());
      from.on("end", () => to.end());
      from.on("close", () => pairs.delete(pair));
    }
    apply();
  }).listen(0, "127.0.0.1");
  await once(listener, "listening");
  const cut = () => {
    isCut = true;
    for (const { client, server } of pairs) [client, server].forEach((end) => end.destroy());
  };
  return {
    url: `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (listener.address()).port}`,
    /** Holds bytes back, and tells neither end. With `up` true, those to the server still pass. */
    stall({ up = false } = {}) {
      Object.assign(passes, { up, down: false });
      apply();
    },
    /** Closes every connection, losing what was held back, and refuses new ones. */
    cut,
    /** What was held back arrives now. */
    restore() {
      Object.assign(passes, { up: true, down: true });
      isCut = false;
      apply();
    },
    close() {
      cut();
      listener.close();
    },
  };
}
