import type { Voice } from "$lib/sound/synth";

/** A harbour bell, heard over water. */
export const voice: Voice = {
  root: 262,
  partials: [
    [0.5, 0.45, 1],
    [1, 1, 0.9],
    [1.19, 0.25, 0.5],
    [2, 0.6, 0.6],
    [3.01, 0.25, 0.35],
    [4.2, 0.12, 0.2],
  ],
  strike: 1500,
  room: 1.8,
  glad: [-5, 0, 7, 12],
  grave: [7, 3, 2, -1],
};
