/** What each thing that happens sounds like, on whichever game's instrument. */
import type { Fact } from "../session/types";
import type { Synth, Voice } from "./synth";

/** A plain bell, for a game that brings no voice. */
export const PLAIN: Voice = {
  root: 262,
  partials: [
    [1, 1, 1],
    [2, 0.3, 0.5],
  ],
  strike: 2500,
  room: 1,
  glad: [0, 4, 7, 12],
  grave: [7, 3, 2, 0],
};

interface Cue {
  name: string;
  /** The kinds of fact, or the outcomes, that it is for. */
  of: RegExp;
  play(synth: Synth, fact: Fact): void;
}

function phrase(synth: Synth, notes: number[], at: number, gap: number, level: number, length: number): void {
  for (const [index, note] of notes.entries()) synth.note(at + index * gap, note, level, length);
}

function rattle(synth: Synth): void {
  for (const [bounce, at] of [0, 0.05, 0.17, 0.24, 0.33, 0.38, 0.47, 0.52].entries()) {
    synth.rustle(at, 1900 + ((bounce * 530) % 1500), 1.5 - bounce * 0.13, 0.05);
    synth.thump(at, 300 + ((bounce * 70) % 160), 0.3 - bounce * 0.03, 0.06);
  }
}

/** The great moments, weightiest first. */
export const GREAT: Cue[] = [
  {
    name: "victory",
    of: /^won$/,
    play(synth) {
      const { glad } = synth.voice;
      phrase(synth, glad, 0, 0.13, 0.4, 1);
      phrase(synth, [...glad, 16, 19], 0.65, 0.035, 0.3, 2.2);
      for (const note of [-12, -5, 4]) synth.swell(0.3, note, 0.14, 2);
      synth.thump(0.65, 80, 0.4, 0.8);
    },
  },
  {
    name: "defeat",
    of: /^lost/,
    play(synth) {
      phrase(synth, synth.voice.grave, 0, 0.36, 0.6, 1.8);
      for (const note of [-17, -12]) synth.swell(0.5, note, 0.2, 1.9);
      synth.thump(1.08, 60, 0.6, 1.4);
    },
  },
  {
    name: "epidemic",
    of: /^(epidemic|character-lost|disease-returned)$/,
    play(synth) {
      synth.thump(0, 65, 0.6, 1.2);
      phrase(synth, [-12, -6], 0.01, 0.03, 0.4, 1.6);
      for (const note of [-12, -11]) synth.swell(0, note, 0.2, 1.4);
      synth.rustle(0, 900, 0.5, 0.5, 0.45);
    },
  },
  {
    name: "eradication",
    of: /^eradicated$/,
    play(synth) {
      const { glad } = synth.voice;
      phrase(synth, [...glad, ...glad.slice(1).map((note) => note + 12)], 0, 0.075, 0.4, 1.3);
      for (const note of [0, 7]) synth.swell(0, note, 0.12, 1.4);
      synth.rustle(0.2, 7000, 0.12, 1, 0.3);
    },
  },
  {
    name: "cured",
    of: /^(cured|researched|objective-met)$/,
    play(synth) {
      phrase(synth, synth.voice.glad, 0, 0.12, 0.5, 1.4);
      for (const note of [-12, -5]) synth.swell(0, note, 0.15, 1.4);
    },
  },
  {
    name: "outbreak",
    of: /^(outbreak|overrun)$/,
    // Each is a semitone higher than the last, as the marker climbs.
    play(synth, { count = 1 }) {
      const height = Math.min(Number(count), 12);
      synth.thump(0, 85, 0.65, 0.7);
      phrase(synth, [height, height - 6], 0.01, 0.11, 0.6, 1);
      synth.rustle(0, 1400, 0.5, 0.3, 0.2);
    },
  },
  {
    name: "countdown",
    of: /^countdown$/,
    play(synth) {
      for (const at of [0, 0.2, 0.7, 0.9]) synth.thump(at, 75, at % 0.7 ? 0.45 : 0.6, 0.45);
      phrase(synth, [synth.voice.grave[1], synth.voice.grave[2]], 0.01, 0.7, 0.65, 1.2);
    },
  },
];

/** The sounds of the table, which stay in the background. */
export const SMALL: Cue[] = [
  {
    name: "strike",
    of: /^(epidemic-card|mutation-struck|biohazard|scarred)$/,
    play(synth) {
      synth.thump(0, 90, 0.27, 0.4);
      synth.note(0, -11, 0.2, 0.6);
    },
  },
  {
    name: "shuffle",
    of: /^intensified$/,
    play(synth) {
      for (let card = 0; card < 12; card++) synth.rustle(card * 0.032, 1800 + card * 150, 0.85, 0.06);
      synth.thump(0.44, 110, 0.35, 0.25);
    },
  },
  {
    name: "turn",
    of: /^(turn-started|awaited)$/,
    play: (synth) => phrase(synth, [7, 12], 0, 0.1, 0.22, 0.6),
  },
  { name: "dice", of: /^(dice-rolled|die-rerolled|die-landed|cure-rolled)$/, play: rattle },
  {
    name: "building",
    of: /-built$|^(purified|quarantine-imposed|event-played)$/,
    play(synth) {
      for (const at of [0, 0.11]) synth.thump(at, 190, 0.3, 0.12);
      synth.note(0.22, 7, 0.27, 0.6);
    },
  },
  {
    name: "treatment",
    of: /^(cubes-removed|sample-taken|cube-prevented)$/,
    play: (synth) => phrase(synth, [12, 19], 0, 0.06, 0.22, 0.4),
  },
  { name: "piece", of: /^(cube-placed|dice-moved)$/, play: (synth) => synth.thump(0, 230, 0.58, 0.16) },
  {
    name: "step",
    of: /^moved$/,
    play(synth) {
      synth.thump(0, 170, 0.4, 0.1);
      synth.note(0, 0, 0.25, 0.3);
    },
  },
  {
    name: "card",
    of: /^(card-|infection-card$|dice-drawn$)/,
    play: (synth) => synth.rustle(0, 2600, 0.85, 0.2, 0.07),
  },
];

export const CUES = [...GREAT, ...SMALL];
