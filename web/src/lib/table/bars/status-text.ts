import type { BaseSession } from "$lib/session/base.svelte";
import type { LiveSession } from "$lib/session/live.svelte";
import { list, t } from "$lib/text/i18n.svelte";

/** The text of the open prompt, if the game has one for it. */
export function promptText(session: BaseSession): string | null {
  const { prompt } = session.view;
  const id = `step-${prompt?.step}`;
  return prompt && session.has(id) ? session.t(id, session.variables(prompt)) : null;
}

/** The latest line of this turn's log, which stays up between a bot's moves. */
function lastDeed(session: LiveSession): string | null {
  const fact = session.log.at(-1)?.fact;
  return fact && fact.kind !== "turn-started" ? session.factText(fact) : null;
}

/** What the table is waiting for, in a sentence. */
export function statusText(session: LiveSession): string {
  const { view, table } = session;
  const { prompt } = view;
  if (session.narrating) return (session.fact && session.factText(session.fact)) ?? "";
  if (view.outcome || !prompt) return session.t(`end-title-${view.outcome === "won" ? "won" : "lost"}`);
  if (session.pointing) return t("point-prompt");
  if (table.ask?.waiting.some(session.controls) && !session.device.passing) return t("consent-yours");
  if (table.ask) return t("consent-waiting", { names: list(table.ask.waiting.map(session.who)) });
  if (table.paused) return t("status-paused");
  if (table.real?.question) return t("real-status-asking");
  if (table.real?.before[0] === "end") return t("real-status-bot");

  const awaited = table.awaited.length ? table.awaited : [prompt.seat];
  const holding = table.clock?.waiting ?? [];
  if (holding.length && !holding.some(session.controls))
    return t("status-held", { names: list(holding.map(session.who)) });
  if (table.clock?.ms === null && !holding.length) {
    const { deciding } = table.clock;
    if (!deciding.length) return t("status-held-unnamed");
    if (!deciding.some(session.controls)) return t("status-held", { names: list(deciding.map(session.who)) });
    if (table.clock.kind === "bot") return t("status-deciding");
  }
  if (table.clock?.kind === "bot")
    return holding.length ? t("status-holding") : (lastDeed(session) ?? t("status-thinking"));
  if (prompt.kind === "window") {
    const stop = `stop-${session.aids?.stop}`;
    return session.has(stop) && (holding.length || !table.clock)
      ? session.t(stop)
      : (promptText(session) ?? t("status-window"));
  }
  if (!awaited.some(session.controls)) {
    const seat = session.seats[awaited[0]];
    const names = list(awaited.map(session.who));

    if (seat.kind === "open") return t("status-empty", { names });
    return seat.connected ? t("status-waiting", { names }) : t("status-away", { names });
  }
  if (prompt.kind === "actions" && view.actions !== undefined)
    return t("status-actions", { count: view.actions });
  return promptText(session) ?? (prompt.kind === "discard" ? t("status-discard") : t("status-choose"));
}
