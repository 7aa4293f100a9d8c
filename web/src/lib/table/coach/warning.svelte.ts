import type { LiveSession } from "$lib/session/live.svelte";
import { settings } from "$lib/settings.svelte";
import { percent, t } from "$lib/text/i18n.svelte";
import { ask } from "$lib/ui/dialogs/notices.svelte";
import { reasonText } from "../panels/plans";
import { acting, askInTurn, type Coaching } from "./asking";

interface Warning {
  seq: number;
  before: string[];
  coaching: Coaching | null;
}

/**
 * Asks the coach after each move, in the background. A move never waits for the answer: one that has not come
 * warns of nothing. Call it as a table's component starts.
 */
export function warnOfBlunders(session: LiveSession, onheeded: () => void): void {
  let latest: Warning | null = null;

  const seq = $derived(session.table.seq);
  const watched = $derived(settings.warn && acting(session) && session.table.deal !== "lesson");
  $effect(() => {
    if (!watched) return;
    const asked = seq;
    let current = true;
    askInTurn<Warning>(session, "warning", () => current && asked === session.room.table.seq).then(
      (answer) => (latest = answer),
      () => {},
    );
    return () => {
      current = false;
    };
  });

  session.objection = (moves) => {
    const coaching = settings.warn && latest?.seq === session.table.seq && latest.coaching;
    if (!coaching || !latest?.before.includes(moves[0])) return null;
    const { yours, best } = coaching;
    const figures = t("coach-warn", { win: percent(yours.win), best: percent(best.win) });
    const why = yours.reasons.slice(0, 1).filter(({ id }) => id.startsWith("compare-"));
    return ask({
      title: t("coach-warn-title"),
      text: [figures, ...why.map((reason) => reasonText(session, reason))].join(" "),
      confirm: t("coach-warn-go"),
      cancel: t("coach-warn-stop"),
      fleeting: true,
    }).then((going) => {
      if (!going) onheeded();
      return going;
    });
  };
}
