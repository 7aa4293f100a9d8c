<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import { site } from "$lib/site.svelte";
  import Mishap from "$lib/ui/Mishap.svelte";
  import { Bench } from "./bench.svelte";
  import Workshop from "./Workshop.svelte";

  let { path }: { path: string[] } = $props();
  const game = $derived(site.describe(path[0]));
</script>

{#if game}
  {#await Bench.open(game) then bench}
    <Workshop {bench} />
  {:catch error}
    <Mishap text={error.message} retry />
  {/await}
{:else}
  <Mishap text={t("ui-no-page")} />
{/if}
