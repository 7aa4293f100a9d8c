import { navigate } from "../router.svelte";
import { attempt } from "../ui/dialogs/notices.svelte";
import { api } from "./client";
import type { Table } from "./types";

let opening = false;

/** Has the server make a table, and goes to it. Pressing again before it answers makes no second one. */
export async function openNewTable(
  path: string,
  body: object,
  onmade?: (table: Table) => void,
): Promise<void> {
  if (opening) return;
  opening = true;
  await attempt(async () => {
    const table = await api<Table>("POST", path, body);
    onmade?.(table);
    navigate(`/table/${table.id}`);
  });
  opening = false;
}
