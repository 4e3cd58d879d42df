// The host's page: letting a class in, by a list or by an invitation.

/** @import { InvitationRow, Registration } from "../net/types.js" */
import { element } from "../common/dom.js";
import { tableListing } from "../common/listing.js";
import { ask } from "../net/connection.js";
import { addressForPupils, addressSection, cardsSection } from "./cards.js";
import { classListSection } from "./class-list.js";
import { actionButton, attempt, choice, labelled, row, section } from "./parts.js";
import { handOutSection } from "./work.js";

/** @type {Record<Registration, { who: string, outcome: string }>} */
const REGISTRATIONS = {
  open: { who: "Anyone", outcome: "Anyone may now sign up." },
  invitation: { who: "Those with a code", outcome: "Signing up now takes a code." },
  closed: { who: "Nobody", outcome: "Nobody may now sign up." },
};

/** @param {InvitationRow} invitation */
function invitationCells({ code, people }) {
  const withdraw = async () => {
    await ask("withdraw_invitation", { code });
    return `The code ${code} no longer works.`;
  };
  return [element("code", {}, code), String(people), actionButton("Withdraw", withdraw, "small")];
}

/** @param {HTMLInputElement} number How many a new code is for. */
async function signUpSection(number) {
  const rule = choice(Object.entries(REGISTRATIONS).map(([value, { who }]) => [who, value]));
  rule.value = await ask("registration", {});
  const setRule = async () => {
    const inForce = await ask("set_registration", { registration: /** @type {Registration} */ (rule.value) });
    return REGISTRATIONS[inForce].outcome;
  };
  rule.onchange = () => attempt(setRule);

  const invite = async () => {
    const people = Math.max(0, Math.trunc(Number(number.value)));
    const code = await ask("invite", { people });
    return `This code lets ${people === 1 ? "one person" : `${people} people`} join: ${code}`;
  };
  const invitations = tableListing({
    fetchPage: (search) => ask("invitations", search),
    headings: ["Code", "Still lets in", ""],
    cells: invitationCells,
    ifEmpty: "No code is in use.",
  });
  return section(
    "Or let them sign up",
    row(labelled("Who may sign up", rule)),
    row(labelled("A code for how many", number), actionButton("Make a code", invite)),
    await invitations.refresh(),
  );
}

export function classView() {
  const listSection = classListSection();
  const number = element("input", { type: "number", min: 1, max: 1000, value: 25 });
  return async () => {
    const address = await addressForPupils();
    return Promise.all([
      addressSection(address),
      listSection(),
      cardsSection(address),
      signUpSection(number),
      handOutSection(),
    ]);
  };
}
