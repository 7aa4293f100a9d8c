import { recall, remember } from "$lib/browser/storage";

export const KEY_HEADER = "Lazaretto-Key";

// Not in a cookie, which every other port of this machine would be sent.
const NAME = "host-key";
let kept: string | null = null;

export function keepHostKey(key: string | null): void {
  if (!key) return;
  kept = key;
  remember(NAME, key);
}

/** Read anew each time, as another tab may have opened the host's link. */
export function hostKey(): string | null {
  return recall(NAME, kept);
}
