import type { TableSeat } from "$lib/api/types";
import { t } from "$lib/text/i18n.svelte";
import { named } from "$lib/text/names";

/** Who is behind a seat, in a word or two. */
export function presence(game: string, seat: TableSeat): string {
  if (seat.kind === "bot") return named(game, "seat-bot", seat.bot ?? "");
  if (seat.kind === "open") return t("seat-open");
  if (seat.yours) return t("seat-yours");
  return seat.connected ? t("seat-connected") : t("seat-away");
}
