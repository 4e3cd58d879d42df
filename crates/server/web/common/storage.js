// What the browser remembers. Storage may be refused or full, and then the page just remembers less.

/** @param {() => Storage} storage */
function memory(storage) {
  return {
    /**
     * @template T
     * @param {string} key
     * @param {T} otherwise
     * @returns {T}
     */
    get(key, otherwise) {
      try {
        return JSON.parse(storage().getItem(`greathall.${key}`) ?? "null") ?? otherwise;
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
        if (value === null) storage().removeItem(`greathall.${key}`);
        else storage().setItem(`greathall.${key}`, JSON.stringify(value));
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

export const forGood = memory(() => localStorage);
export const forThisTab = memory(() => sessionStorage);
