// What the page needs to make a .zip. `npm run bundle` makes crates/server/web/fflate.js of it.

export { strToU8, zipSync } from "fflate";
