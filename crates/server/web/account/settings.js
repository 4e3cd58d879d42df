// The Menu's choices, which belong to this browser.

import { byId, control, element } from "../common/dom.js";
import { command, onLanguage, say, sayWithElements } from "../common/language.js";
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

function showKeyHelp() {
  const names = ["↑", "↓", say("page-key-tab"), say("page-key-page-up"), command("command-help").label];
  const [up, down, tab, back, help] = names.map((name) => element("kbd", { dir: "auto" }, name));
  byId("key-help").replaceChildren(...sayWithElements("page-keys", { up, down, tab, back, help }));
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
  showKeyHelp();
  onLanguage(showKeyHelp);
}
