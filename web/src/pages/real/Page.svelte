<!-- `#/real/GAME` sets up a game at a real table, and `#/real/GAME/TABLE` the one after that table's. -->
<script lang="ts">
  import { manifestOf } from "$lib/game/registry";
  import { site } from "$lib/site.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import ErrorPage from "$lib/ui/ErrorPage.svelte";
  import RealSetup from "./RealSetup.svelte";
  import { sequelOf } from "./setup";

  let { path }: { path: string[] } = $props();
  const game = $derived(site.describe(path[0]));
</script>

{#if game}
  {#await Promise.all([
    path[1] ? sequelOf(path[1]) : null,
    manifestOf(game.id)?.keepsakes?.(),
  ]) then [earlier, keepsakes]}
    <RealSetup {game} {earlier} Keepsakes={keepsakes?.default} />
  {:catch error}
    <ErrorPage text={error.message} retry />
  {/await}
{:else}
  <ErrorPage text={t("ui-no-page")} />
{/if}
