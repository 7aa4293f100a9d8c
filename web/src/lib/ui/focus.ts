import { on } from "svelte/events";

const scrolls = (element: Element): boolean =>
  element.scrollWidth > element.clientWidth || element.scrollHeight > element.clientHeight;

/** An attachment for a panel that lies over other controls: the Tab key passes by those that it hides. */
export function skipCovered(panel: HTMLElement): () => void {
  function covered(control: Element): boolean {
    const { x, y, width, height } = control.getBoundingClientRect();
    const across = Math.max(8, Math.min(x + width / 2, innerWidth - 8));
    return width > 0 && panel.contains(document.elementFromPoint(across, y + height / 2));
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== "Tab") return;
    for (const control of document.querySelectorAll<HTMLElement>("main :not(svg *), main svg [tabindex]")) {
      // Browsers also stop at whatever scrolls.
      if (panel.contains(control) || !(control.tabIndex >= 0 || scrolls(control)) || !covered(control))
        continue;
      const before = control.getAttribute("tabindex");
      if (before === "-1") continue;
      control.tabIndex = -1;
      setTimeout(() => {
        if (before === null) control.removeAttribute("tabindex");
        else control.setAttribute("tabindex", before);
      });
    }
  }
  return on(window, "keydown", onkeydown, { capture: true });
}

/** Gives the focus back as a panel closes, unless the player has put it elsewhere. */
export function returnFocus(panel: Element, ...candidates: (Element | null)[]): void {
  const lost = (): boolean =>
    document.activeElement === document.body || panel.contains(document.activeElement);
  for (const candidate of candidates as (HTMLElement | null)[])
    if (lost()) candidate?.focus({ preventScroll: true });
}
