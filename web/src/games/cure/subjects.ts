import type { Subject } from "$lib/talk/talk.svelte";
import { isRegion } from "./types";

/** What a bot could be asked about a pressed thing, by its `data-target`, such as `3:red` or `event:ID`. */
export function subjectsOf(anchor: Element): Subject[] {
  const [place, id] = (anchor.getAttribute("data-target") ?? "").split(":");
  if (place === "event") return [{ of: "event", id }];
  if (place === "seat") return [];
  const holder = place.startsWith("samples-") ? Number(place.split("-")[1]) : undefined;
  return [
    ...(isRegion(place) ? [{ of: "region", id: place }] : []),
    ...(id ? [{ of: "colour", id, holder }] : []),
  ];
}
