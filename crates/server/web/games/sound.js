// The games' tones. The server sends them only while the player's sound is on.

import { on } from "../net/connection.js";

/** @type {AudioContext | undefined} */
let audio;
let quietFrom = 0;

/**
 * Tones that arrive together are a tune, so each waits for the one before.
 * @param {{ hertz: number, millis: number }} tone
 */
function play({ hertz, millis }) {
  if (audio?.state !== "running") return;
  const start = Math.max(audio.currentTime, quietFrom);
  if (start > audio.currentTime + 3) return;
  quietFrom = start + millis / 1000;
  const wave = new OscillatorNode(audio, { type: "triangle", frequency: hertz });
  const volume = new GainNode(audio, { gain: 0 });
  // Sudden edges would click.
  volume.gain.setTargetAtTime(0.2, start, 0.004);
  volume.gain.setTargetAtTime(0, quietFrom, 0.012);
  wave.connect(volume).connect(audio.destination);
  wave.start(start);
  wave.stop(quietFrom + 0.1);
}

export function startSound() {
  let isInDoor = false;
  on("door_opened", () => (isInDoor = true));
  on("door_closed", () => (isInDoor = false));
  on("tone", play);
  // A browser allows sound only after a tap or a key.
  const allowSound = () => {
    if (!isInDoor) return;
    audio ??= new AudioContext();
    audio.resume();
  };
  addEventListener("click", allowSound);
  addEventListener("keydown", allowSound);
}
