/** What the home page shares with the campaign's own pages. */
import { api } from "$lib/api/client";
import { navigate } from "$lib/router.svelte";
import { language, t } from "$lib/text/i18n.svelte";
import { ask, attempt } from "$lib/ui/dialogs/notices.svelte";
import type { CampaignSummary, Played, Recorded } from "./types";

export const when = ({ month, attempt }: { month: number; attempt: number }): string =>
  t("campaign-when", { month: t(`month-${month}`), attempt });

export const resultOf = ({ outcome }: Played): string =>
  t(outcome === "won" ? "campaign-calendar-won" : "campaign-calendar-lost");

export const isRecorded = (game?: Played): game is Recorded => Boolean(game?.left && game.map);

/** Attaches to what has taken the whole page. */
export function arrive(element: HTMLElement): void {
  element.focus({ preventScroll: true });
  scrollTo(0, 0);
}

/** This visitor's campaigns, the last played first. */
export async function listed(): Promise<CampaignSummary[]> {
  const path = `/campaigns?lang=${language.current}`;
  return (await api<{ campaigns: CampaignSummary[] }>("GET", path)).campaigns;
}

/** Goes on to the campaign under way, or else to a new one. */
export async function goToLatest(): Promise<void> {
  const from = location.hash;
  const latest = (await listed()).find(({ damaged, stage }) => !damaged && stage !== "over");
  if (location.hash === from) navigate(latest ? `/campaign/${latest.id}` : "/campaign", { replace: true });
}

export function found(path: string, body: object): Promise<boolean> {
  return attempt(async () => navigate(`/campaign/${(await api<{ id: string }>("POST", path, body)).id}`));
}

export async function remove({ id, owner }: { id: string; owner: boolean }): Promise<boolean> {
  const deed = owner ? "campaign-delete" : "campaign-leave";
  const sure = await ask({ title: t(deed), text: t(`${deed}-text`), confirm: t(deed) });
  return sure && attempt(() => api("DELETE", `/campaigns/${id}`));
}
