// The Menu's form for changing the password.

import { LostAnswer, account, ask, on } from "../net/connection.js";
import { byId, control, messageOf } from "../common/dom.js";

const UNKNOWN =
  "The connection was lost before the answer came. Your password has probably been changed, so try the new one first.";
const form = /** @type {HTMLFormElement} */ (byId("password-form"));

/**
 * @param {string} textContent
 * @param {string} className
 */
function report(textContent, className) {
  Object.assign(byId("password-status"), { textContent, className });
}

async function change() {
  const [old, fresh, again] = ["password-old", "password-new", "password-again"].map((id) => control(id).value);
  if (fresh !== again) return report("The two new passwords differ.", "problem");
  control("password-change").disabled = true;
  try {
    await ask("password", { old, new: fresh });
    form.reset();
    report("Your password is changed.", "");
  } catch (error) {
    report(error instanceof LostAnswer ? UNKNOWN : messageOf(error), "problem");
  }
  control("password-change").disabled = false;
}

export function startPassword() {
  form.onsubmit = (event) => {
    event.preventDefault();
    report("", "");
    change();
  };
  // A password manager files the new password under this name.
  on("entered", () => (control("password-user").defaultValue = account()));
  byId("settings").addEventListener("close", () => {
    form.reset();
    byId("password").removeAttribute("open");
    report("", "");
  });
}
