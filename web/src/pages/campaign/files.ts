/** What the home page shares with the campaign's own pages. */
import { api } from "$lib/api/client";
import { t } from "$lib/i18n.svelte";
import { navigate } from "$lib/router.svelte";
import { ask, attempt, toast } from "$lib/ui/notices.svelte";

const LARGEST_FILE = 5_000_000;

export const when = ({ month, attempt }: { month: number; attempt: number }): string =>
  t("campaign-when", { month: t(`month-${month}`), attempt });

export function found(path: string, body: object): Promise<boolean> {
  return attempt(async () => navigate(`/campaign/${(await api<{ id: string }>("POST", path, body)).id}`));
}

/** Opens the chosen file, be it an exported campaign or a story. */
export async function upload(picker: HTMLInputElement, name = ""): Promise<void> {
  const file = picker.files?.[0];
  if (file && file.size > LARGEST_FILE) toast(t("campaign-too-large"), { error: true });
  else if (file) await found(`/campaigns/import?${new URLSearchParams({ name })}`, file);
  picker.value = "";
}

export async function remove({ id, owner }: { id: string; owner: boolean }): Promise<boolean> {
  const deed = owner ? "campaign-delete" : "campaign-leave";
  const sure = await ask({ title: t(deed), text: t(`${deed}-text`), confirm: t(deed) });
  return sure && attempt(() => api("DELETE", `/campaigns/${id}`));
}
