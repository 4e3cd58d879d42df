// The host's page: a spreadsheet on its way in, and the controls by which the manager says how to read it.

/** @import { SheetLayout, SheetQuestion } from "../net/types.js" */
import { element } from "../common/dom.js";
import { encodingPicker } from "../common/encodings.js";
import { requestJson } from "../net/api.js";
import { actionButton, attempt, choice, labelled, row } from "./parts.js";

/** @param {() => void} finish Puts the upload away. */
export function cancelButton(finish) {
  return actionButton("Cancel", async () => {
    finish();
    return "";
  });
}

/** @template Preview */
export class Upload {
  /** @type {Preview | undefined} */
  preview;
  /**
   * What the manager has said about the file.
   * @type {Record<string, string>}
   */
  #choices = {};
  /** @type {string[]} */
  #sheets = [];
  #route;
  #content;

  /**
   * @param {string} route
   * @param {string} name
   * @param {Blob} content
   */
  constructor(route, name, content) {
    this.#route = route;
    this.name = name;
    this.#content = content;
  }

  /** Asks the server what it would make of the file. */
  async check() {
    this.preview = await this.send({ dry_run: "true" });
    return this;
  }

  /** @param {Record<string, string>} query */
  send(query = {}) {
    return requestJson(this.#route, { file: this.name, ...this.#choices, ...query }, this.#content);
  }

  /** @param {Record<string, string>} choices These replace all earlier ones. */
  #choose(choices) {
    attempt(async () => {
      this.#choices = Object.fromEntries(Object.entries(choices).filter(([, value]) => value));
      await this.check();
      return "";
    });
  }

  /**
   * Returns the pickers for the encoding and the sheet, if they are needed, and for what each column holds.
   * @param {SheetLayout | null} layout
   * @param {SheetQuestion | null | undefined} question
   * @param {[words: string, role: string][]} roles
   */
  controls(layout, question, roles) {
    if (question?.about === "sheet") this.#sheets = question.names;
    const encoding = encodingPicker();
    encoding.value = this.#choices.encoding ?? "";
    encoding.onchange = () => this.#choose({ encoding: encoding.value });
    const sheet = choice([["Choose one…", ""]]);
    sheet.append(...this.#sheets.map((name) => new Option(name, name)));
    sheet.value = this.#choices.sheet ?? "";
    sheet.onchange = () => this.#choose({ sheet: sheet.value });
    const hasEncoding = question?.about === "encoding" || "encoding" in this.#choices;
    return [
      row(hasEncoding && labelled("Encoding", encoding), this.#sheets.length > 0 && labelled("Sheet", sheet)),
      ...(layout && layout.sample.length > 0 ? this.#columnControls(layout, question?.about === "columns", roles) : []),
    ];
  }

  /**
   * @param {SheetLayout} layout
   * @param {boolean} isInDoubt The columns are then sent only when the manager has confirmed them all.
   * @param {[words: string, role: string][]} roles
   */
  #columnControls({ roles: chosen, from_line, sample }, isInDoubt, roles) {
    const pickers = chosen.map((value, at) => Object.assign(choice(roles), { value, ariaLabel: `Column ${at + 1}` }));
    const start = element("input", { type: "number", min: 1, value: from_line });
    const apply = () => {
      const columns = pickers.map(({ value }) => value).join(",");
      this.#choose({ ...this.#choices, columns, from_line: String(Math.max(1, Math.trunc(Number(start.value)))) });
    };
    if (!isInDoubt) for (const control of [...pickers, start]) control.onchange = apply;
    const lines = sample.map(({ line, cells }) => {
      const texts = [String(line), ...chosen.map((_, at) => cells[at] ?? "")];
      return element(
        "tr",
        { className: line < from_line ? "help" : "" },
        ...texts.map((text) => element("td", {}, text)),
      );
    });
    const top = element("tr", {}, ...["Line", ...pickers].map((heading) => element("td", {}, heading)));
    const confirm = element("button", { type: "button", className: "primary", onclick: apply }, "Use these columns");
    return [
      element("div", { className: "wide columns", tabIndex: 0 }, element("table", {}, top, ...lines)),
      row(labelled("Start from line", start), isInDoubt && confirm),
    ];
  }
}
