/** Finds the thing on the table to click next, by the marks that every table puts on what it offers. */
import type { LessonStep } from "$lib/game/manifest";

const MENU = ":is(.popup.menu, [data-menu])";

/** Selectors, best first: an open menu's entry, a thing that makes the move, then a thing that leads to it. */
export function selectorsFor({ city, point }: LessonStep, left: string[]): string[] {
  const place = city ? [`[data-city="${city}"] .mark`] : [];
  const own = point ? [point] : [];
  if (!left.length) return [...own, ...place];
  const [verb, first] = left[0].split(" ");
  // One click may make several moves: a route, or a move and its pick.
  const making = left.map((_, end) => `[data-move="${left.slice(0, end + 1)}"]`).reverse();
  const travelling = left.some((move) => move.endsWith(` ${city}`)) && !["treat", "play"].includes(verb);
  return [
    "[data-confirm]",
    ...making.map((selector) => `${MENU} ${selector}`),
    ...making,
    ...own,
    ...(travelling ? place : []),
    `[data-action="${verb}"]`,
    `[data-moves*="[${left[0]}]"]`,
    ...(verb === "play" ? [`[data-card="${first}"]`] : []),
  ];
}

/** Whether a click on the middle of a thing would reach it. */
function reachable(element: Element): boolean {
  const { x, y, width, height } = element.getBoundingClientRect();
  const top = document.elementFromPoint(x + width / 2, y + height / 2);
  return (element.closest("[data-city]") ?? element).contains(top);
}

export function findTarget(selectors: string[]): Element | undefined {
  const found = selectors.flatMap((selector) => [...document.querySelectorAll(selector)]);
  const target = found.find(reachable);
  // A phone's row of actions or cards may have it out of sight.
  if (!target)
    found.find((each) => each.closest(".buttons, .peek, .tray"))?.scrollIntoView({ block: "nearest" });
  return target;
}
