import { api } from "$lib/api/client";
import type { Table } from "$lib/api/types";
import { navigate } from "$lib/router.svelte";
import { attempt } from "$lib/ui/notices.svelte";

export async function startDeal(path: string, body: object): Promise<void> {
  await attempt(async () => navigate(`/table/${(await api<Table>("POST", path, body)).id}`));
}
