<script lang="ts">
  import { site } from "$lib/site.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import ErrorPage from "$lib/ui/ErrorPage.svelte";
  import EditorScreen from "./EditorScreen.svelte";
  import { EditorStore } from "./store.svelte";

  let { path }: { path: string[] } = $props();
  const game = $derived(site.describe(path[0]));
</script>

{#if game}
  {#await EditorStore.open(game) then store}
    <EditorScreen {store} />
  {:catch error}
    <ErrorPage text={error.message} retry />
  {/await}
{:else}
  <ErrorPage text={t("ui-no-page")} />
{/if}
