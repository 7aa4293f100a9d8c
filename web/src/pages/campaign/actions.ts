/** What the home page shares with the campaign's own pages. */
import { api } from "$lib/api/client";
import { navigate } from "$lib/router.svelte";
import { t } from "$lib/text/i18n.svelte";
import { ask, attempt } from "$lib/ui/dialogs/notices.svelte";

export const when = ({ month, attempt }: { month: number; attempt: number }): string =>
  t("campaign-when", { month: t(`month-${month}`), attempt });

export function found(path: string, body: object): Promise<boolean> {
  return attempt(async () => navigate(`/campaign/${(await api<{ id: string }>("POST", path, body)).id}`));
}

export async function remove({ id, owner }: { id: string; owner: boolean }): Promise<boolean> {
  const deed = owner ? "campaign-delete" : "campaign-leave";
  const sure = await ask({ title: t(deed), text: t(`${deed}-text`), confirm: t(deed) });
  return sure && attempt(() => api("DELETE", `/campaigns/${id}`));
}
