<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "$lib/api/client";
  import { navigate } from "$lib/router.svelte";
  import { settings } from "$lib/settings.svelte";
  import { site } from "$lib/site.svelte";
  import Mishap from "$lib/ui/Mishap.svelte";

  let { path }: { path: string[] } = $props();

  async function join(): Promise<void> {
    const body = { token: path[0] ?? "", name: site.visitor.name || settings.name };
    const { table, campaign } = await api<{ table: string | null; campaign: string | null }>(
      "POST",
      "/join",
      body,
    );
    navigate(table ? `/table/${table}` : `/campaign/${campaign}`, { replace: true });
  }
</script>

{#await untrack(join) catch error}
  <Mishap text={error.message} />
{/await}
