/** What a city's card prints to decide who starts: its population, or the year of its founding. */
import type { Variables } from "$lib/text/i18n.svelte";
import type { MapData } from "./map/geography";

export function figuresOf(board: MapData, id: unknown): Variables {
  const { population, founded } = board.cities.find((city) => city.id === id) ?? {};
  // A year is text, since a number's thousands would be marked.
  if (founded) return { year: String(Math.abs(founded)), era: founded < 0 ? "before" : "after" };
  return population ? { population } : {};
}
