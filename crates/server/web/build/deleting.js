// Deleting what a form is of, after showing all that would go with it.

/** @import { Affected, DeletePreview } from "../net/types.js" */
import { byId, element } from "../common/dom.js";
import { ask, on } from "../net/connection.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("deleting"));

/** @param {Affected} affected */
function inWords({ kind, name, count }) {
  const copies = `${count === 1 ? "A copy" : `${count} copies`} of ${name}`;
  if (kind === "copy") return copies;
  if (kind === "carried copy") return `${copies}, carried by a player`;
  return `The ${kind} ${name}`;
}

/**
 * @param {string} heading
 * @param {string[]} items
 */
function listUnder(heading, items) {
  if (items.length === 0) return [];
  return [element("p", {}, heading), element("ul", {}, ...items.map((item) => element("li", {}, item)))];
}

/**
 * Returns whether the builder agrees to all of it.
 * @param {DeletePreview} preview
 * @returns {Promise<boolean>}
 */
function confirmDeletion({ what, also_deleted, moved, refuge, named_by }) {
  byId("deleting-title").textContent = `Delete the ${what}?`;
  byId("deleting-list").replaceChildren(
    ...listUnder("These go with it:", also_deleted.map(inWords)),
    ...listUnder(`These belong to others, and are moved to ${refuge}:`, moved.map(inWords)),
    ...listUnder(
      "These have a setting that names it, which is emptied:",
      named_by.map((thing) => `The ${thing}`),
    ),
    ...(refuge ? [element("p", {}, `Anyone who is there is moved to ${refuge}.`)] : []),
  );
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue === "delete");
  });
}

/**
 * Returns what has been deleted, such as "room Attic", or nothing if the builder has chosen to keep it.
 * @param {string} target
 */
export async function previewAndDelete(target) {
  const previewed = await ask("preview_delete", { target });
  if (dialog.open || !(await confirmDeletion(previewed))) return undefined;
  await ask("delete", { target, previewed });
  return previewed.what;
}

export function startDeleting() {
  on("closed", () => dialog.close());
}
