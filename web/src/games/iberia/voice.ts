import type { Voice } from "$lib/sound/synth";

/** A guitar in a tiled room, with the Andalusian cadence for bad news. */
export const voice: Voice = {
  root: 247,
  partials: [
    [1, 1, 1],
    [2, 0.8, 0.8],
    [3, 0.55, 0.6],
    [4, 0.3, 0.45],
    [5, 0.25, 0.3],
    [7, 0.12, 0.2],
  ],
  strike: 2200,
  room: 0.8,
  glad: [0, 5, 9, 12],
  grave: [5, 3, 1, 0],
};
