<script lang="ts">
  import { untrack } from "svelte";
  import { api } from "$lib/api/client";
  import { navigate } from "$lib/router.svelte";
  import { settings } from "$lib/settings.svelte";
  import { site } from "$lib/site.svelte";
  import ErrorPage from "$lib/ui/ErrorPage.svelte";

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
  <ErrorPage text={error.message} />
{/await}
