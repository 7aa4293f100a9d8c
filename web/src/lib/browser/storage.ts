import { on } from "svelte/events";

/** Local storage that tolerates private modes, full quotas and damaged values. */
export function recall<T>(key: string, fallback: T): T {
  try {
    return JSON.parse(localStorage.getItem(`lazaretto.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Tells of each change that another tab makes to a value. Returns what stops it. */
export function onRemembered(key: string, listener: () => void): () => void {
  return on(window, "storage", (event) => event.key === `lazaretto.${key}` && listener());
}

export function remember(key: string, value: unknown): void {
  try {
    if (value === null) localStorage.removeItem(`lazaretto.${key}`);
    else localStorage.setItem(`lazaretto.${key}`, JSON.stringify(value));
  } catch {
    // The value then lasts as long as the page.
  }
}
