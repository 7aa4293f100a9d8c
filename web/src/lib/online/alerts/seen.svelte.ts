import { untrack } from "svelte";
import { on } from "svelte/events";
import { api } from "$lib/api/client";
import type { LiveSession } from "$lib/session/live.svelte";

const SEEN_DELAY = 1500;

/** Reports what has been seen, and calls back with the last sequence number seen on return from an absence. */
export function trackSeen(session: LiveSession, onmissed: (seen: number) => void): void {
  const { room } = session;
  let visible = $state(!document.hidden);
  let seen = room.table.you.seen;
  const seq = $derived(room.table.seq);

  $effect(() =>
    on(document, "visibilitychange", () => {
      visible = !document.hidden;
    }),
  );
  $effect(() => {
    if (!visible) return;
    untrack(() => {
      const theirs = room.entries.some(
        (entry) => entry.seq > seen && entry.seat !== null && !session.controls(entry.seat),
      );
      if (theirs && room.table.status === "playing" && !session.readOnly) onmissed(seen);
    });
  });
  $effect(() => {
    if (!visible || seq <= seen) return;
    seen = seq;
    // Lost with the connection, it only makes the next summary a little longer.
    const timer = setTimeout(() => api("POST", `${room.path}/seen`, { seq }).catch(() => {}), SEEN_DELAY);
    return () => clearTimeout(timer);
  });
}
