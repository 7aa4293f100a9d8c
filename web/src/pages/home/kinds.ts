import type { Summary } from "$lib/api/types";
import { language, t } from "$lib/text/i18n.svelte";
import { when } from "../campaign/actions";

/** What sets a game apart from one that was simply dealt, if anything. */
export function kindOf({ campaign, episode, deal, branch_turn, created }: Summary): string | null {
  if (campaign) {
    const name = episode?.name || t("saved-kind-campaign");
    return episode ? t("saved-kind-episode", { name, when: when(episode) }) : name;
  }
  if (deal === "lesson") return t("saved-kind-lesson");
  if (deal === "real") return t("real-title");
  if (branch_turn) return t("saved-kind-branch", { turn: branch_turn });
  if (deal === "daily") {
    // The day's deal changes at midnight UTC.
    const format = { day: "numeric", month: "long", timeZone: "UTC" } as const;
    const locale = language.current === "en" ? "en-GB" : language.current;
    return t("saved-kind-daily", { day: new Date(created * 1000).toLocaleDateString(locale, format) });
  }
  return deal === "repeated" || deal === "linked" ? t(`saved-kind-${deal}`) : null;
}
