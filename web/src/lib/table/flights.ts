/** What pieces that fly over the table share. */
import { settings } from "$lib/settings.svelte";

/** The middle, on the screen, of the first of these that is on the page. */
export function centreOf(selectors: string[]): number[] {
  const found = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
  const { x, y, width, height } = (found ?? document.body).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** A flight lasts as long as its fact is shown. */
export const timing = (duration: number): KeyframeAnimationOptions => ({
  duration: duration * (settings.motion === "fast" ? 0.45 : 1),
  fill: "both",
});
