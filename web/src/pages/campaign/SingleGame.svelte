<!-- The side door: one game of Legacy, outside any campaign. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import { box } from "../../games/legacy/box";
  import NewGame from "../home/NewGame.svelte";

  const { quiet = false }: { quiet?: boolean } = $props();
  let open = $state(false);
</script>

<button type="button" class={["btn", { quiet }]} onclick={() => (open = true)}>
  {t("campaign-single")}
</button>
{#if open}
  <NewGame game={box()} onclose={() => (open = false)} />
{/if}
