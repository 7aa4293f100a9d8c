import { untrack } from "svelte";
import type { Room } from "$lib/session/room.svelte";
import { settings } from "$lib/settings.svelte";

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
