// Downloads areas as a .zip of folders, each of which `greathall area push` takes.

import { request } from "./api.js";
import { counted, download } from "../common/dom.js";

/**
 * @param {string} name
 * @param {{ area: string } | { owners: (string | null)[] }} wanted An owner of null is the player.
 */
export async function downloadAreas(name, wanted) {
  const response = await request("zip", {}, JSON.stringify(wanted));
  download(name, new Uint8Array(await response.arrayBuffer()));
  return `${name} has ${counted(Number(response.headers.get("greathall-areas")), "area")}.`;
}
