// The host's page: where pupils come in, and the cards that tell each of them how.

/** @import { LoginCard } from "../net/types.js" */
import { button, counted, element } from "../common/dom.js";
import { allRows, pageOf, tableListing } from "../common/listing.js";
import { qrCode } from "../common/qr.js";
import { siteRoot } from "../common/site.js";
import { ask } from "../net/connection.js";
import { actionButton, row, section } from "./parts.js";
import { downloadSpreadsheet } from "./spreadsheet.js";

/** @param {string} address */
function isOfThisMachine(address) {
  return /^(localhost|127\.|\[::1\])/.test(new URL(address).hostname);
}

/** An address that works for the manager from another machine works for the pupils too. */
export async function addressForPupils() {
  const announced = isOfThisMachine(siteRoot.href) && (await ask("address", {}));
  return announced ? `${announced}/` : siteRoot.href;
}

/** @param {string} address */
export async function addressSection(address) {
  const advice =
    "This address works only on the server's own machine. To let a class in, start it with: greathall --lan";
  return section(
    "Where pupils come in",
    element("p", { className: "address" }, address),
    isOfThisMachine(address) ? element("p", { className: "help" }, advice) : await qrCode(address),
  );
}

/**
 * @param {LoginCard[]} cards
 * @param {string} address
 */
async function printCards(cards, address) {
  const code = await qrCode(address);
  /** @param {LoginCard} card */
  const cardElement = ({ real_name, name, password }) => {
    const lines = [
      ["Address", address],
      ["Name", name],
      ["Password", password],
    ];
    const facts = lines.flatMap(([term, value]) => [element("dt", {}, term), element("dd", {}, value)]);
    const words = element(
      "div",
      {},
      element("h2", {}, real_name || name),
      "Choose “I have a name”.",
      element("dl", {}, ...facts),
    );
    return element("article", {}, words, code.cloneNode(true));
  };
  forgetCards();
  document.body.append(element("div", { id: "cards" }, ...cards.map(cardElement)));
  print();
  return "";
}

/** Takes the cards off the page. Some browsers go on printing after `print` has returned, so that is done later. */
export function forgetCards() {
  document.getElementById("cards")?.remove();
}

/** @param {string} address */
export async function cardsSection(address) {
  const cards = await allRows((search) => ask("login_cards", search));
  if (cards.length === 0) return "";
  const listing = tableListing({
    fetchPage: (search) => pageOf(cards, search),
    headings: ["Pupil", "Logs in as", "Password"],
    cells: ({ real_name, name, password }) => [real_name, name, element("code", {}, password)],
    ifEmpty: "",
  });
  const rows = cards.map(({ real_name, name, password }) => [real_name, name, password]);
  const save = () => downloadSpreadsheet("passwords.csv", [["Name", "Username", "Password"], ...rows]);
  const help = `The passwords of ${counted(cards.length, "pupil")} are kept here, each until its first login.`;
  return section(
    "Login cards",
    element("p", { className: "help" }, help),
    row(
      actionButton("Print the cards", () => printCards(cards, address), "primary"),
      button("Download the passwords", save),
    ),
    // The host's page is often on a projector, so the passwords are folded away.
    element("details", {}, element("summary", {}, "Show the passwords"), await listing.refresh()),
  );
}
