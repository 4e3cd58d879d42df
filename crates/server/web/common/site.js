// Which page this is: the world's own, or that of a game's link.

/** The code of the link that a guest has opened. It is undefined on the world's own page. */
export const gameCode = document.querySelector("meta[name=game-code]")?.getAttribute("content") ?? undefined;

/** The address of the world's own page. It is found from this one, so that a proxy may serve both under any path. */
export const siteRoot = new URL(gameCode === undefined ? "." : "..", location.href);
