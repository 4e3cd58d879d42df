// The host's page: handing an area out to a class, and collecting their work.

/** @import { AccountRow } from "../net/types.js" */
import { button, element, messageOf } from "../common/dom.js";
import { Listing, allRows, pageOf } from "../common/listing.js";
import { downloadAreas } from "../net/collect.js";
import { ask } from "../net/connection.js";
import { actionButton, choice, labelled, report, row, section } from "./parts.js";

/**
 * The accounts that have been unticked, on any page of the list.
 * @type {Set<string>}
 */
const leftOut = new Set();

/**
 * Gives each pupil a copy of an area. One pupil's fault does not stop the rest.
 * @param {string} area
 * @param {string[]} pupils
 */
async function handOut(area, pupils) {
  if (area === "") throw new Error("Choose the area to hand out first.");
  const faults = [];
  for (const to of pupils) {
    report(`Copying it to ${to}…`);
    try {
      await ask("copy", { area, to });
    } catch (error) {
      faults.push(`${to}: ${messageOf(error)}`);
    }
  }
  const count = pupils.length - faults.length;
  const copied = `Copied ${area} to ${count} of ${pupils.length}. Each is told, with a link that leads there.`;
  if (faults.length > 0) throw new Error([copied, ...faults].join("\n"));
  return copied;
}

/** The tick boxes for all the pupils, with a count of those that are ticked. */
class PupilList {
  #pupils;
  #count = element("span", { className: "help", role: "status" });
  /** The pupils that the search has found, on all its pages. */
  #found;
  #listing;

  /** @param {AccountRow[]} pupils */
  constructor(pupils) {
    this.#pupils = pupils;
    this.#found = pupils;
    this.#listing = new Listing({
      searchLabel: "Find a pupil",
      fetchPage: (search) => pageOf(this.#find(search.words ?? ""), search),
      draw: (rows, parent) => parent.replaceChildren(row(...rows.map((pupil) => this.#tickBox(pupil)))),
    });
  }

  ticked() {
    return this.#pupils.map(({ account }) => account).filter((account) => !leftOut.has(account));
  }

  async elements() {
    this.#showCount();
    const tickAll = button("Tick all", () => this.#tickFound(true), "small");
    const tickNone = button("Tick none", () => this.#tickFound(false), "small");
    return [await this.#listing.refresh(), row(tickAll, tickNone, this.#count)];
  }

  /** @param {string} words */
  #find(words) {
    const wanted = words.trim().toLowerCase();
    this.#found = this.#pupils.filter(({ account, name, real_name }) =>
      `${account} ${name} ${real_name}`.toLowerCase().includes(wanted),
    );
    return this.#found;
  }

  /** @param {AccountRow} pupil */
  #tickBox({ account, name }) {
    const box = element("input", { type: "checkbox", checked: !leftOut.has(account) });
    box.onchange = () => this.#tick([account], box.checked);
    return element("label", { className: "check" }, box, name || account);
  }

  /** @param {boolean} isTicked */
  #tickFound(isTicked) {
    this.#tick(
      this.#found.map(({ account }) => account),
      isTicked,
    );
    this.#listing.refresh();
  }

  /**
   * @param {string[]} accounts
   * @param {boolean} isTicked
   */
  #tick(accounts, isTicked) {
    for (const account of accounts) {
      if (isTicked) leftOut.delete(account);
      else leftOut.add(account);
    }
    this.#showCount();
  }

  #showCount() {
    this.#count.textContent = `${this.ticked().length} of ${this.#pupils.length} ticked`;
  }
}

export async function handOutSection() {
  const pupils = new PupilList(await allRows((search) => ask("accounts", { only: "pupils", ...search })));
  const areas = await allRows((search) => ask("areas", search));
  const template = choice([["Choose one…", ""]]);
  template.append(...areas.map(({ area }) => new Option(area)));
  return section(
    "Hand out and collect",
    ...(await pupils.elements()),
    row(
      labelled("An area to start from", template),
      actionButton("Give each a copy", () => handOut(template.value, pupils.ticked())),
    ),
    row(actionButton("Download their work", () => downloadAreas("work.zip", { owners: pupils.ticked() }))),
  );
}
