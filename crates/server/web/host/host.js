// The host's page, which managers open from the top bar. All that it changes is in the audit trail.

/** @import { View } from "./parts.js" */
import { button, byId } from "../common/dom.js";
import { on } from "../net/connection.js";
import { forgetCards } from "./cards.js";
import { classView } from "./class.js";
import { auditView, orderView } from "./order.js";
import { report, show } from "./parts.js";
import { peopleView } from "./people.js";
import { resultsView } from "./results.js";
import { serverView } from "./server.js";
import { uploadsView } from "./uploads.js";

/**
 * Each tab makes its view anew when it is chosen. Until then, a view keeps its searches and page numbers.
 * @type {Record<string, () => View>}
 */
const TABS = {
  People: peopleView,
  Class: classView,
  Results: resultsView,
  Reports: orderView,
  Uploads: uploadsView,
  Server: serverView,
  Audit: auditView,
};
/** This marks the entry that the open page adds to the browser's history, so that Back closes the page. */
const OPEN = "host";

/** @param {string} title */
function chooseTab(title) {
  for (const tab of byId("host-tabs").children) tab.ariaPressed = String(tab.textContent === title);
  report("");
  show(TABS[title]());
}

export function startHost() {
  const dialog = /** @type {HTMLDialogElement} */ (byId("host"));
  byId("host-tabs").append(...Object.keys(TABS).map((title) => button(title, () => chooseTab(title))));
  byId("host-close").onclick = () => dialog.close();
  byId("open-host").onclick = () => {
    dialog.showModal();
    if (history.state !== OPEN) history.pushState(OPEN, "");
    chooseTab("People");
  };
  dialog.onclose = () => {
    forgetCards();
    if (history.state === OPEN && !dialog.open) history.back();
  };
  addEventListener("popstate", () => history.state !== OPEN && dialog.close());
  on("facts", ({ facts }) => {
    byId("open-host").hidden = !facts.is_manager;
  });
  on("closed", () => {
    dialog.close();
    report("");
    byId("host-body").replaceChildren();
  });
}
