import { runningAudio } from "../browser/sound";
import type { Fact } from "../session/types";
import { CUES, PLAIN } from "./cues";
import { Synth, type Voice } from "./synth";

const synths = new Map<Voice, Synth>();
let waiting: Fact[] = [];

/** Of facts that come at once, as when they are skipped, only the weightiest is heard. */
export function sound(fact: Fact, voice: Voice = PLAIN): void {
  const audio = runningAudio();
  if (!audio || waiting.push(fact) > 1) return;
  queueMicrotask(() => {
    const facts = waiting;
    waiting = [];
    for (const cue of CUES) {
      const heard = facts.findLast(({ kind, outcome }) => cue.of.test(String(outcome ?? kind)));
      if (!heard) continue;
      const synth = synths.get(voice) ?? new Synth(audio, voice);
      synths.set(voice, synth);
      synth.start = audio.currentTime + 0.01;
      cue.play(synth, heard);
      return;
    }
  });
}
