/** What pieces that fly over the table share. */

/** The middle, on the screen, of the first of these that is on the page. */
export function centreOf(selectors: string[]): number[] {
  const found = selectors.map((selector) => document.querySelector(selector)).find(Boolean);
  const { x, y, width, height } = (found ?? document.body).getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
