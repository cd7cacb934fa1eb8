// Sounds, made on the spot so that there is nothing to download. They are off until chosen.
import { setting } from "./setup.js";

/** @type {AudioContext | undefined} */
let audio;

// A browser lets sound start only from a tap or a key.
for (const type of ["click", "keydown"]) {
  addEventListener(type, () => {
    if (setting("sound") !== "on") return;
    audio ??= new (window.AudioContext ?? Reflect.get(window, "webkitAudioContext"))();
    audio.resume();
  });
}

/**
 * Play notes, if the sound is on.
 * @param {number[]} pitches in hertz, played one after another
 * @param {number} seconds for each to die away
 */
function playNotes(pitches, seconds) {
  if (!audio || setting("sound") !== "on") return;
  for (const [index, pitch] of pitches.entries()) {
    const start = audio.currentTime + (index * seconds) / 4;
    const [note, volume] = [audio.createOscillator(), audio.createGain()];
    note.type = "triangle";
    note.frequency.value = pitch;
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + seconds);
    note.connect(volume).connect(audio.destination);
    note.start(start);
    note.stop(start + seconds);
  }
}

export const playCardSound = () => playNotes([520, 260], 0.05);
/** @param {boolean} won */
export const playEndingSound = (won) => playNotes(won ? [523, 659, 784, 1047] : [392, 330], 0.5);
