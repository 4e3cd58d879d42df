// What the page's source must never hold.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";

const ROOT = new URL("../../crates/server/web/", import.meta.url);

test("the page asks for operations, and types only what a player taps or writes", () => {
  const files = readdirSync(ROOT, { recursive: true, encoding: "utf8" });
  const modules = files.filter((name) => name.endsWith(".js") && !/vendor|recipes/.test(name));
  assert.ok(modules.length > 30);
  for (const name of modules) {
    const source = readFileSync(new URL(name, ROOT), "utf8");
    assert.doesNotMatch(source, /ask\("run"/, `${name} runs a command line`);
    assert.doesNotMatch(source, /["`]@(?!codemirror)/, `${name} holds a command that starts with @`);
  }
});
