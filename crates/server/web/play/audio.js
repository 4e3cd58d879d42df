// The sounds of a story, and the one switch for those and for the games' tones.

import { byId, control } from "../common/dom.js";
import { mediaUrl } from "../common/media.js";
import { gameCode } from "../common/site.js";
import { forGood } from "../common/storage.js";
import { ask, on } from "../net/connection.js";

/** Safari lets an element play only after a tap has touched it, so the same few are used again and again. */
const loop = Object.assign(new Audio(), { loop: true, volume: 0.6 });
const effects = [new Audio(), new Audio(), new Audio()];

/**
 * It is undefined until a sound is first met, since only then is the server asked.
 * @type {boolean | undefined}
 */
let isOn;
/** This is the hash of the room's sound, or empty. */
let roomSound = "";
let isInDoor = false;

/**
 * Gives the setting, after changing it if told how. The server keeps a player's, and the browser keeps a guest's.
 * @param {boolean} [on]
 * @returns {Promise<boolean>}
 */
async function setting(on) {
  if (gameCode === undefined) return ask("sound", { on });
  if (on !== undefined) forGood.set("sound", on);
  return on ?? forGood.get("sound", isOn ?? false);
}

function applySetting() {
  control("sound").checked = isOn === true;
  byId("sound-switch").ariaPressed = String(isOn === true);
  if (!isOn) for (const effect of effects) effect.pause();
  if (!isOn || roomSound === "" || isInDoor || document.hidden) return loop.pause();
  if (loop.src !== mediaUrl(roomSound)) loop.src = mediaUrl(roomSound);
  // A browser refuses until the page has been tapped, and the next tap tries again.
  if (loop.paused) loop.play().catch(() => {});
}

async function loadSetting() {
  isOn = await setting().catch(() => isOn);
  applySetting();
}

/** @param {boolean} on */
function switchSound(on) {
  isOn = on;
  for (const audio of [loop, ...effects]) if (audio.src === "") audio.load();
  applySetting();
  setting(on).catch(() => {});
}

/** Shows the switch, which a story without sounds has no need of. */
async function meetSound() {
  byId("sound-switch").hidden = false;
  if (isOn === undefined) await loadSetting();
}

/** @param {string} hash */
export async function playOnce(hash) {
  await meetSound();
  if (!isOn) return;
  const effect = /** @type {HTMLAudioElement} */ (effects.shift());
  effects.push(effect);
  effect.src = mediaUrl(hash);
  effect.play().catch(() => {});
}

export function startAudio() {
  on("facts", ({ facts }) => {
    roomSound = facts.room.sound ?? "";
    if (roomSound !== "") meetSound();
    applySetting();
  });
  on("door_opened", () => {
    isInDoor = true;
    applySetting();
  });
  on("door_closed", () => {
    // A game has a switch of its own for the same setting.
    if (isInDoor && isOn !== undefined) loadSetting();
    isInDoor = false;
  });
  on("closed", () => {
    isOn = undefined;
    roomSound = "";
    byId("sound-switch").hidden = true;
    applySetting();
  });
  for (const event of ["pointerup", "keydown"]) addEventListener(event, () => isOn && applySetting());
  document.addEventListener("visibilitychange", applySetting);
  byId("sound-switch").onclick = () => switchSound(!isOn);
  byId("sound").onchange = () => switchSound(control("sound").checked);
  byId("open-settings").addEventListener("click", async () => {
    control("sound").disabled = true;
    await loadSetting();
    control("sound").disabled = isOn === undefined;
  });
}
