// The host's page, which managers open from the top bar.

/** @import { View } from "./parts.js" */
import { on } from "../net/connection.js";
import { button, byId } from "../common/dom.js";
import { forgetPasswords, joining } from "./class.js";
import { deed, listing, report, section, show, table } from "./parts.js";
import { people } from "./people.js";
import { server } from "./server.js";

async function order() {
  const [reports, sanctions] = await Promise.all([listing("@reports"), listing("@bans")]);
  const reportRows = reports.map(({ Number, When, Who, Report }) => [When, Who, Report, deed("Done", () => [`@reports done ${Number}`], "small")]);
  const sanctionRows = sanctions.map(({ Kind, On, By, Terms }) => [Kind, On, By, Terms, deed("Lift", () => [`@un${Kind} ${On}`], "small")]);
  return [
    section("Reports", table(["When", "Who", "Report", ""], reportRows, "Nobody has reported anything.")),
    section("Mutes and bans", table(["Kind", "On", "By", "Terms", ""], sanctionRows, "Nobody is banned or muted.")),
  ];
}

async function audit() {
  const entries = (await listing("@audit")).reverse().map((entry) => Object.values(entry));
  return [section("What managers have done lately", table(["When", "Who", "What"], entries, "Nothing yet."))];
}

/** @type {Record<string, View>} */
const VIEWS = { People: people, Class: joining, Reports: order, Server: server, Audit: audit };

export function startHost() {
  const dialog = /** @type {HTMLDialogElement} */ (byId("host"));
  const tabs = Object.entries(VIEWS).map(([title, view]) =>
    button(title, () => {
      for (const tab of tabs) tab.ariaPressed = String(tab.textContent === title);
      report("");
      show(view);
    }),
  );
  byId("host-tabs").append(...tabs);
  byId("host-close").onclick = () => dialog.close();
  byId("open-host").onclick = () => {
    dialog.showModal();
    tabs[0].click();
  };
  on("facts", ({ facts }) => (byId("open-host").hidden = !facts.is_manager));
  on("closed", () => {
    dialog.close();
    forgetPasswords();
    report("");
    byId("host-body").replaceChildren();
  });
}
