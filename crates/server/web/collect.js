// Downloads areas as a .zip of folders, each of which `greathall area push` takes.

import { ask } from "./connection.js";
import { download } from "./dom.js";

/** @param {string} name @param {(string | null)[]} owners Null is the player. */
export async function downloadAreas(name, owners) {
  const { strToU8, zipSync } = await import("./fflate.js");
  /** @type {Record<string, Uint8Array>} */
  const files = {};
  let count = 0;
  for (const owner of owners) {
    /** @type {Record<string, Record<string, string>>} */
    const folders = await ask("areas", { owner });
    for (const [folder, texts] of Object.entries(folders)) {
      for (const [path, text] of Object.entries(texts)) files[`${folder}/${path}`] = strToU8(text);
      count++;
    }
  }
  if (count === 0) throw new Error("No rooms have been built yet.");
  download(name, zipSync(files));
  return `${name} has ${count} area${count === 1 ? "" : "s"}.`;
}
