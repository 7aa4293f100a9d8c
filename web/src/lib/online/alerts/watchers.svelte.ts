import { untrack } from "svelte";
import { on } from "svelte/events";
import { api } from "$lib/api/client";
import { chime } from "$lib/browser/sound";
import type { LiveSession } from "$lib/session/live.svelte";
import type { Room } from "$lib/session/room.svelte";
import { settings } from "$lib/settings.svelte";
import { t } from "$lib/text/i18n.svelte";

const SEEN_DELAY = 1500;

/** Browsers offer notifications only on HTTPS and on the machine itself. */
export function canNotify(): boolean {
  return isSecureContext && "Notification" in window;
}

/** Tells the server where to stop for this browser's seats: on a change of the setting, and for a seat not yet set. */
export function keepStops(room: Room): void {
  let known = untrack(() => settings.stops);
  const held = $derived(room.table.you.seats.join());
  $effect(() => {
    const { stops } = settings;
    const changed = stops !== known;
    known = stops;
    if (!held) return;
    untrack(() => {
      for (const seat of room.table.you.seats) {
        const current = room.table.seats[seat].stops;
        if (current !== stops && (changed || current === "matters"))
          room.change("PATCH", `/seats/${seat}`, changed ? { stops } : { usual_stops: stops });
      }
    });
  });
}

/** Calls a player who is looking elsewhere when the table comes to wait for them. */
export function callAttention(session: LiveSession, awaited: () => boolean): void {
  $effect(() => {
    if (!awaited() || document.hasFocus() || !untrack(() => session.room.table.shared)) return;
    return untrack(() => {
      chime({ kind: "awaited" });
      if (!canNotify() || Notification.permission !== "granted") return;
      try {
        const body = t("notify-text", { game: t(`game-${session.game}`) });
        const notice = new Notification("Lazaretto", {
          body,
          tag: session.room.table.id,
          icon: "/icon-192.png",
        });
        notice.onclick = () => focus();
        return () => notice.close();
      } catch {
        // Phones notify only through a service worker; the tab's title still says it.
      }
    });
  });
}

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
