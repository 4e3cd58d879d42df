// An address as a QR code, for a phone's camera.

import { ask } from "../net/connection.js";
import { shape } from "../play/map.js";

/** A reader needs this many light squares on each side. */
const QUIET_ZONE = 4;

/** @param {string} address */
export async function qrCode(address) {
  const rows = await ask("qr", { address });
  const squares = rows.flatMap((row, y) => [...row].map((mark, x) => (mark === "#" ? `M${x} ${y}h1v1h-1z` : "")));
  const size = rows.length + 2 * QUIET_ZONE;
  const viewBox = `${-QUIET_ZONE} ${-QUIET_ZONE} ${size} ${size}`;
  const attributes = { class: "qr", viewBox, role: "img", "aria-label": "A QR code of the address" };
  return shape("svg", attributes, shape("path", { d: squares.join("") }));
}
