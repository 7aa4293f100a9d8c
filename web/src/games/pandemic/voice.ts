import type { Voice } from "$lib/sound/synth";

/** Struck glass, in a bright hall. */
export const voice: Voice = {
  root: 294,
  partials: [
    [1, 1, 1],
    [2, 0.25, 0.7],
    [4.02, 0.3, 0.4],
    [6.8, 0.1, 0.15],
  ],
  strike: 5000,
  room: 1.3,
  glad: [0, 4, 7, 14],
  grave: [12, 8, 7, 0],
};
