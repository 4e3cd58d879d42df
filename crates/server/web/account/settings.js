// The Menu's choices, which belong to this browser.

import { byId, control } from "../common/dom.js";
import { forGood } from "../common/storage.js";

export const settings = { theme: "auto", size: "medium", reader: false, ...forGood.get("settings", {}) };

function applySettings() {
  const { theme, size, reader } = settings;
  Object.assign(document.documentElement.dataset, { theme, size, reader });
  control("theme").value = theme;
  control("size").value = size;
  control("reader").checked = reader;
  control("gate-reader").checked = reader;
}

/** @param {Partial<typeof settings>} change */
function choose(change) {
  Object.assign(settings, change);
  forGood.set("settings", settings);
  applySettings();
}

/** @param {() => void} onReaderChange */
export function startSettings(onReaderChange) {
  byId("theme").onchange = () => choose({ theme: control("theme").value });
  byId("size").onchange = () => choose({ size: control("size").value });
  for (const id of ["reader", "gate-reader"]) {
    byId(id).onchange = () => {
      choose({ reader: control(id).checked });
      onReaderChange();
    };
  }
  byId("open-settings").onclick = () => /** @type {HTMLDialogElement} */ (byId("settings")).showModal();
  applySettings();
}
