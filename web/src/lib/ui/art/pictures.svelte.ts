/** The pictures of `src/art/`, fetched when the first is shown. */
import { SvelteMap } from "svelte/reactivity";
import { digest } from "./digest";

export interface Picture {
  /** Its viewBox. */
  box: number[];
  markup: string;
}

let library = $state.raw<typeof import("virtual:art")>();
const opened = new SvelteMap<string, string>();
const asked = new Set<string>();

/** Pictures are never needed for play, so a failed request only leaves a frame empty until the next is shown. */
export async function fetchPicture(name: string): Promise<void> {
  try {
    library ??= await import("virtual:art");
    if (asked.has(name) || !library.sealed.includes(digest(name))) return;
    asked.add(name);
    const response = await fetch(`sealed/${digest(name)}.svg`);
    if (!response.ok) throw new Error(response.statusText);
    opened.set(name, await response.text());
  } catch {
    asked.delete(name);
  }
}

/** What has no picture of its own, such as a user's role, gets its kind's `unknown`. */
export function pictureOf(kind: string, id: string): Picture | undefined {
  const name = `${kind}/${id}`;
  const source = library?.sealed.includes(digest(name))
    ? opened.get(name)
    : (library?.open[name] ?? library?.open[`${kind}/unknown`]);
  const [, box, markup] = source?.match(/viewBox="(.+?)".*?>(.*)<\/svg>/s) ?? [];
  return markup ? { box: box.split(" ").map(Number), markup } : undefined;
}
