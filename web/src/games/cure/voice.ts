import type { Voice } from "$lib/sound/synth";

/** Wooden bars, close by, like the dice in their tray. */
export const voice: Voice = {
  root: 330,
  partials: [
    [1, 1, 0.65],
    [3.93, 0.4, 0.22],
    [9.2, 0.12, 0.08],
  ],
  strike: 1100,
  room: 0.5,
  glad: [0, 4, 9, 12],
  grave: [10, 6, 3, 0],
};
