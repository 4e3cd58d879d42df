// Tables, and long listings that are searched and turned a page at a time.

/** @import { Page, Search } from "../net/types.js" */
import { button, element, messageOf } from "./dom.js";

const TYPING_PAUSE = 250;
const PAGER_WORDS = {
  previous: "Previous",
  next: "Next",
  /** @param {Page<unknown>} shown */
  place: ({ page, pages, total }) => `Page ${page} of ${pages}, with ${total} in all`,
};

/**
 * @param {string[]} headings
 * @param {(Node | string)[][]} rows
 * @param {string} ifEmpty What is shown in place of a table with no rows.
 */
export function table(headings, rows, ifEmpty) {
  if (rows.length === 0) return element("p", { className: "help" }, ifEmpty);
  const headingCells = headings.map((heading) => element(heading ? "th" : "td", { scope: "col" }, heading));
  const bodyRows = rows.map((cells) => element("tr", {}, ...cells.map((cell) => element("td", {}, cell))));
  const head = element("thead", {}, element("tr", {}, ...headingCells));
  return element(
    "div",
    { className: "wide", tabIndex: 0 },
    element("table", {}, head, element("tbody", {}, ...bodyRows)),
  );
}

/**
 * Cuts a list that the page holds in full, as the server cuts its own.
 * @template Row
 * @param {Row[]} rows
 * @param {Search} search
 * @returns {Page<Row>}
 */
export function pageOf(rows, search) {
  const size = search.per_page ?? 50;
  const pages = Math.max(1, Math.ceil(rows.length / size));
  const page = Math.min(search.page ?? 1, pages);
  return { rows: rows.slice((page - 1) * size, page * size), total: rows.length, page, pages };
}

/**
 * Fetches every page of a listing.
 * @template Row
 * @param {(search: Search) => Promise<Page<Row>>} fetchPage
 */
export async function allRows(fetchPage) {
  const rows = [];
  for (let page = 1, pages = 1; page <= pages; page++) {
    const fetched = await fetchPage({ page, per_page: 1000 });
    rows.push(...fetched.rows);
    pages = fetched.pages;
  }
  return rows;
}

/**
 * One page of a listing, with a search box above it and buttons that turn the page below it.
 * @template Row
 */
export class Listing {
  #options;
  #box;
  #rows = element("div");
  #place = element("span", { className: "help", role: "status" });
  #previous = button("", () => this.#turn(-1), "small");
  #next = button("", () => this.#turn(1), "small");
  #pager = element("div", { className: "pager", hidden: true }, this.#previous, this.#place, this.#next);
  #page = 1;
  #fetches = 0;
  #timer = 0;

  /**
   * @param {object} options
   * @param {string} [options.searchLabel] Without it, there is no search box.
   * @param {typeof PAGER_WORDS} [options.pagerWords] Without them, the pager is in English.
   * @param {(search: Search) => Promise<Page<Row>> | Page<Row>} options.fetchPage
   * @param {(rows: Row[], parent: HTMLElement) => void} options.draw Fills the parent with the rows.
   */
  constructor(options) {
    this.#options = options;
    const label = options.searchLabel ?? "";
    this.#box = element("input", { type: "search", placeholder: label, ariaLabel: label });
    this.#box.oninput = () => {
      clearTimeout(this.#timer);
      this.#page = 1;
      this.#timer = window.setTimeout(() => this.refresh(), TYPING_PAUSE);
    };
    this.element = element("div", { className: "listing" }, label !== "" && this.#box, this.#rows, this.#pager);
  }

  /** Goes back to the first page of the whole listing, and forgets the rows. */
  reset() {
    this.#box.value = "";
    this.#page = 1;
    this.#rows.replaceChildren();
  }

  /** Fetches the same page again, and returns the listing's element. */
  async refresh() {
    const thisFetch = ++this.#fetches;
    try {
      const page = await this.#options.fetchPage({ words: this.#box.value, page: this.#page });
      if (thisFetch === this.#fetches) this.#show(page);
    } catch (error) {
      this.#rows.replaceChildren(element("p", { className: "problem" }, messageOf(error)));
    }
    return this.element;
  }

  /** @param {Page<Row>} fetched */
  #show(fetched) {
    const { rows, page, pages } = fetched;
    const { previous, next, place } = this.#options.pagerWords ?? PAGER_WORDS;
    const hadFocus = this.#pager.contains(document.activeElement);
    this.#page = page;
    this.#options.draw(rows, this.#rows);
    this.#pager.hidden = pages === 1;
    this.#place.textContent = place(fetched);
    this.#previous.textContent = previous;
    this.#next.textContent = next;
    this.#previous.disabled = page === 1;
    this.#next.disabled = page === pages;
    // A button that is disabled loses the focus, so the other one takes it.
    if (hadFocus && page === pages) this.#previous.focus();
    if (hadFocus && page === 1) this.#next.focus();
  }

  /** @param {number} step */
  async #turn(step) {
    this.#page = Math.max(1, this.#page + step);
    await this.refresh();
    this.element.scrollIntoView({ block: "start" });
  }
}

/**
 * A listing whose rows are shown as a table.
 * @template Row
 * @param {object} options
 * @param {string} [options.searchLabel]
 * @param {(search: Search) => Promise<Page<Row>> | Page<Row>} options.fetchPage
 * @param {string[]} options.headings
 * @param {(row: Row) => (Node | string)[]} options.cells
 * @param {string} options.ifEmpty
 */
export function tableListing({ searchLabel, fetchPage, headings, cells, ifEmpty }) {
  return new Listing({
    searchLabel,
    fetchPage,
    draw: (rows, parent) => parent.replaceChildren(table(headings, rows.map(cells), ifEmpty)),
  });
}
