/** The second half of a double click must not press a thing again, nor whatever has taken its place. */

/** Where pressing again and again is meant. */
const REPEATING = "[data-repeat], input, select, textarea, label";

export function ignoreDoubleClicks(): void {
  let first: Element | null = null;

  function onclick(event: MouseEvent): void {
    const repeating = event.target instanceof Element ? event.target.closest(REPEATING) : null;
    if (event.detail === 1) first = repeating;
    // A label passes its click on to its field.
    if (event.detail < 2 || (repeating && first && (first.contains(repeating) || repeating.contains(first))))
      return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  /** Enter held down would answer the question that its first press opened. */
  function onkeydown(event: KeyboardEvent): void {
    if (!event.repeat || event.key !== "Enter" || (event.target as Element).matches("textarea")) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }

  addEventListener("click", onclick, true);
  addEventListener("keydown", onkeydown, true);
}
