import type { Schemas } from "$lib/api/types";
import { t } from "$lib/text/i18n.svelte";
import { ask } from "$lib/ui/dialogs/notices.svelte";
import type { Session } from "./types";

export type Confirmation = Schemas["Confirmation"];

/** Puts the server's question about a move to the player. */
export function confirmMove(session: Session, { move, stakes }: Confirmation): Promise<boolean> {
  const said = stakes.map(({ kind, ...variables }) =>
    session.t(`stake-${kind}`, variables as Record<string, string | number>),
  );
  const words =
    move === "end"
      ? { title: t("table-end-title"), confirm: t("table-end"), cancel: t("table-keep-playing") }
      : { title: t("confirm-title", { move: session.moveText(move) }), confirm: t("confirm-go") };
  return ask({ ...words, text: said.join(" "), fleeting: true });
}
