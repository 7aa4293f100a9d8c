import { settings } from "../settings.svelte";

let audio: AudioContext | undefined;

export async function wakeSound(): Promise<void> {
  if (!settings.sound) return;
  audio ??= new AudioContext();
  if (audio.state !== "running") await audio.resume();
}

/** iOS lets sound start only within a gesture, and suspends it again whenever the page is left. */
export function wakeSoundOnGestures(): void {
  for (const gesture of ["touchend", "click", "keydown"])
    addEventListener(gesture, wakeSound, { capture: true });
  // After the box that switches sound on has done so.
  addEventListener("change", wakeSound);
}

/** Nothing, unless sound is wanted and allowed. */
export const runningAudio = (): AudioContext | undefined =>
  settings.sound && audio?.state === "running" ? audio : undefined;
