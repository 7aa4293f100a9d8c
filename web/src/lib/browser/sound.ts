import type { Fact } from "../session/types";
import { settings } from "../settings.svelte";

/** Each kind of fact's notes, in hertz. They are synthesised, so there is nothing to download. */
const TUNES: [kind: RegExp, notes: number[]][] = [
  [/^(cured|eradicated|researched|won)$/, [523, 659, 784, 1047]],
  [/^lost/, [294, 247, 196, 147]],
  [/^epidemic$/, [165, 156, 110]],
  [/^outbreak$/, [196, 139]],
  [/^(turn-started|awaited)$/, [587, 784]],
  [/^(cubes-removed|treated)$/, [698]],
  [/^(moved|rolled)$/, [440]],
  [/^cube-placed$/, [262]],
];
const BEAT = 0.11;
const VOLUME = 0.05;

let audio: AudioContext | undefined;
let freeAt = 0;

/** iOS lets sound start only within a gesture, and suspends it again whenever the page is left. */
export function wakeSoundOnGestures(): void {
  function wake(): void {
    if (!settings.sound) return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume();
  }
  for (const gesture of ["touchend", "click", "keydown"]) addEventListener(gesture, wake, { capture: true });
  // After the box that switches sound on has done so.
  addEventListener("change", wake);
}

export function chime({ kind, outcome }: Fact): void {
  const notes = TUNES.find(([pattern]) => pattern.test(String(outcome ?? kind)))?.[1];
  if (!settings.sound || !notes || audio?.state !== "running") return;
  // Skipped animations bring many facts at once: only the momentous ones are heard then.
  if (audio.currentTime < freeAt && notes.length < 4) return;
  freeAt = audio.currentTime + notes.length * BEAT;
  for (const [index, frequency] of notes.entries()) {
    const start = audio.currentTime + index * BEAT;
    const tone = new OscillatorNode(audio, { frequency, type: "triangle" });
    const level = new GainNode(audio, { gain: 0 });
    level.gain.setTargetAtTime(VOLUME, start, 0.004);
    level.gain.setTargetAtTime(0, start + 0.03, 0.09);
    tone.connect(level).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 0.7);
  }
}
