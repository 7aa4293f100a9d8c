import { MediaQuery } from "svelte/reactivity";
import { recall, remember } from "./storage";

export type Stops = "matters" | "always" | "never";

const reducedMotion = new MediaQuery("prefers-reduced-motion: reduce");

const defaults = {
  language: "auto",
  theme: "auto" as "auto" | "light" | "dark",
  motion: "normal" as "normal" | "fast" | "off",
  stops: "matters" as Stops,
  odds: true,
  sound: false,
  name: "",
  /** The games whose "How to play" has been shown. */
  introduced: [] as string[],
};

export const settings = $state({
  ...defaults,
  ...recall<Partial<typeof defaults>>("settings", {}),
  get still(): boolean {
    return this.motion === "off" || reducedMotion.current;
  },
});

/** Keeps the page and the stored copy in step with the settings. Call it once, from the root component. */
export function applySettings(): void {
  $effect(() => {
    const { still, ...stored } = settings;
    remember("settings", stored);
    document.documentElement.dataset.theme = stored.theme;
    document.documentElement.toggleAttribute("data-still", still);
  });
}
