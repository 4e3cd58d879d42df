import assert from "node:assert/strict";
import { test } from "node:test";

import { reflow } from "../../crates/server/web/common/reflow.js";

/** @param {string[]} lines */
const texts = (...lines) => reflow(lines).map(({ text, isDrawing }) => (isDrawing ? `drawn:${text}` : text));

test("lines that were wrapped by hand run together, even where one ends a sentence", () => {
  const lines = [
    "  The stair winds down into the dark, and each step is a little damper than",
    "the one before it.  Somebody has scratched a row of marks into the wall here.",
    "There are forty of them.",
  ];
  assert.deepEqual(texts(...lines, "A door leads east."), [lines.join(" ").trim().replace("  ", " "), "A door leads east."]);
});

test("whole messages, lists and verse keep their lines", () => {
  for (const lines of [
    ["The keeper puts down her cup and looks at you for a very long moment indeed.", "Aino has arrived from the north."],
    ["A notice on the door lists everything that a traveller will need in there:", "rope, a lamp and some courage"],
    ["- a coil of rope that is long enough to reach the very bottom of the well", "- a lamp"],
    ["The tide is out,", "the boats lie down."],
  ]) {
    assert.deepEqual(texts(...lines), lines);
  }
});

test("drawings and columns keep every blank", () => {
  assert.deepEqual(texts("A sign:", " +---+", " |INN|", " +---+"), ["A sign:", "drawn: +---+\n |INN|\n +---+"]);
  assert.deepEqual(texts("Ale      2", "Bread    1"), ["drawn:Ale      2\nBread    1"]);
});
