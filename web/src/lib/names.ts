import { has, scoped, t } from "./i18n.svelte";

/** The name of a role, event, difficulty or the like, or its id if it has none. */
export function named(game: string, kind: string, id: string | number): string {
  const message = scoped(game, `${kind}-${id}`);
  return has(message) ? t(message) : String(id);
}

export function seatLabel(game: string, seat: { name: string; role?: string | null }, index: number): string {
  return seat.name || (seat.role ? named(game, "role", seat.role) : t("seat-number", { number: index + 1 }));
}
