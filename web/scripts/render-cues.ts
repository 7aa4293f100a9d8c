/** Renders each cue in each game's voice without playing it, for `tests/browser/test_sounds.py`. It runs in a browser. */
import { CUES, GREAT } from "../src/lib/sound/cues";
import { Synth, type Voice } from "../src/lib/sound/synth";

const [RATE, SECONDS] = [22_050, 3.5];

export async function render(voice: Voice) {
  const rendered = [];
  for (const cue of CUES) {
    const context = new OfflineAudioContext(1, RATE * SECONDS, RATE);
    cue.play(new Synth(context, voice), { kind: cue.name });
    const { buffer } = (await context.startRendering()).getChannelData(0);
    const samples = btoa(Array.from(new Uint8Array(buffer), (byte) => String.fromCharCode(byte)).join(""));
    rendered.push({ name: cue.name, great: GREAT.includes(cue), rate: RATE, samples });
  }
  return rendered;
}
