// What the browser remembers. Storage may be refused or full, and then the page just remembers less.

import { gameCode } from "./site.js";

/**
 * @param {() => Storage} storage
 * @param {string} prefix
 */
function memory(storage, prefix) {
  return {
    /**
     * @template T
     * @param {string} key
     * @param {T} otherwise
     * @returns {T}
     */
    get(key, otherwise) {
      try {
        return JSON.parse(storage().getItem(`${prefix}.${key}`) ?? "null") ?? otherwise;
      } catch {
        return otherwise;
      }
    },
    /**
     * A value of null removes the key.
     * @param {string} key
     * @param {unknown} value
     */
    set(key, value) {
      try {
        if (value === null) storage().removeItem(`${prefix}.${key}`);
        else storage().setItem(`${prefix}.${key}`, JSON.stringify(value));
      } catch {
        // The page works without it.
      }
    },
    /**
     * Saves what changes too often to be stored each time. A phone may end a hidden page without notice.
     * @param {() => void} save
     */
    onLeaving(save) {
      addEventListener("pagehide", save);
      document.addEventListener("visibilitychange", save);
    },
  };
}

export const forGood = memory(() => localStorage, "greathall");
/** A builder may open their game's link in the tab that they are logged in with, so a guest has keys of their own. */
export const forThisTab = memory(() => sessionStorage, gameCode === undefined ? "greathall" : `guest.${gameCode}`);
