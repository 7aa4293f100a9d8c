import { api } from "$lib/api/client";
import { t } from "$lib/text/i18n.svelte";
import { ask, attempt } from "$lib/ui/dialogs/notices.svelte";

export async function concede(table: string): Promise<boolean> {
  const sure = await ask({ title: t("concede-title"), text: t("concede-text"), confirm: t("concede") });
  return sure && attempt(() => api("POST", `/tables/${table}/concede`, {}));
}
