// The Menu's choices, which belong to this browser.

import { byId, control } from "../common/dom.js";
import { forGood } from "../common/storage.js";

export const settings = { theme: "auto", size: "medium", reader: false, ...forGood.get("settings", {}) };

/** @param {() => void} onReaderChange */
export function startSettings(onReaderChange) {
  const apply = () => {
    Object.assign(document.documentElement.dataset, { theme: settings.theme, size: settings.size, reader: settings.reader });
    control("theme").value = settings.theme;
    control("size").value = settings.size;
    control("reader").checked = control("gate-reader").checked = settings.reader;
  };
  /** @param {Partial<typeof settings>} change */
  const choose = (change) => {
    forGood.set("settings", Object.assign(settings, change));
    apply();
    if ("reader" in change) onReaderChange();
  };
  byId("theme").onchange = () => choose({ theme: control("theme").value });
  byId("size").onchange = () => choose({ size: control("size").value });
  for (const id of ["reader", "gate-reader"]) byId(id).onchange = () => choose({ reader: control(id).checked });
  byId("open-settings").onclick = () => /** @type {HTMLDialogElement} */ (byId("settings")).showModal();
  apply();
}
