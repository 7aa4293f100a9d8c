import { MediaQuery } from "svelte/reactivity";
import { onRemembered, recall, remember } from "./browser/storage";
import { site } from "./site.svelte";
import { useLanguage } from "./text/i18n.svelte";
import { attempt } from "./ui/dialogs/notices.svelte";

export type Stops = "matters" | "always" | "never";

const reducedMotion = new MediaQuery("prefers-reduced-motion: reduce");

const defaults = {
  language: "auto",
  theme: "auto" as "auto" | "light" | "dark",
  motion: "normal" as "normal" | "fast" | "off",
  stops: "matters" as Stops,
  odds: true,
  warn: false,
  sound: false,
  soundOffered: false,
  /** Whether the bots keep their lines to themselves. */
  silent: false,
  name: "",
  /** The games whose "How to play" has been shown. */
  introduced: [] as string[],
};

const stored = (): typeof defaults => ({ ...defaults, ...recall<Partial<typeof defaults>>("settings", {}) });

export const settings = $state({
  ...stored(),
  get still(): boolean {
    return this.motion === "off" || reducedMotion.current;
  },
});

/** Keeps the page and the stored copy in step with the settings. Call it once, from the root component. */
export function applySettings(): void {
  let agreed: Record<string, unknown> = stored();
  const adopt = (): void => {
    const { language } = settings;
    agreed = stored();
    Object.assign(settings, stored());
    if (settings.language !== language)
      attempt(() => useLanguage(settings.language, site.catalogue.languages));
  };
  $effect(() => onRemembered("settings", adopt));
  $effect(() => {
    const { still, ...now } = $state.snapshot(settings);
    // Only what changed here is written, so that a tab which has slept cannot undo another's choices.
    const changes = Object.entries(now).filter(
      ([key, value]) => JSON.stringify(value) !== JSON.stringify(agreed[key]),
    );
    agreed = now;
    if (changes.length) remember("settings", { ...stored(), ...Object.fromEntries(changes) });
    document.documentElement.dataset.theme = now.theme;
    document.documentElement.toggleAttribute("data-still", still);
  });
}
