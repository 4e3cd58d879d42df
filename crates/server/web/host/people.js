// The host's page: the list of everyone.

/** @import { AccountRow } from "../net/types.js" */
import { element } from "../common/dom.js";
import { tableListing } from "../common/listing.js";
import { ask } from "../net/connection.js";
import { section } from "./parts.js";
import { playerButton } from "./player.js";

/** @param {AccountRow} row */
function accountCells({ account, name, real_name, presence, level, privileges }) {
  const now = presence
    ? element("span", { className: "added" }, `Here, from ${presence.address ?? "this machine"}`)
    : "";
  return [
    element("span", {}, playerButton(account, name || account), element("small", {}, real_name)),
    now,
    level,
    privileges.join(", "),
  ];
}

export function peopleView() {
  const accounts = tableListing({
    searchLabel: "Find a player",
    fetchPage: (search) => ask("accounts", search),
    headings: ["Player", "Now", "Level", "Privileges"],
    cells: accountCells,
    ifEmpty: "Nobody is called that.",
  });
  return async () => {
    const here = await ask("accounts", { only: "connected", per_page: 1 });
    const all = await ask("accounts", { per_page: 1 });
    return [section(`${here.total} here, of ${all.total}`, await accounts.refresh())];
  };
}
