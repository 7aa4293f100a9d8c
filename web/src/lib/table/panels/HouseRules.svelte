<!-- The house rules in force at a table, if it has any. -->
<script lang="ts">
  import { tableHouseLines } from "$lib/game/house";
  import { t } from "$lib/text/i18n.svelte";

  const { game, board }: { game: string; board: unknown } = $props();
  const lines = $derived(tableHouseLines(game, board));
  /** More would crowd out the log, so they wait for a click. */
  const FEW = 3;
</script>

{#if lines.length}
  <details data-house open={lines.length <= FEW}>
    <summary class="caption">{t("house-count", { count: lines.length })}</summary>
    <ul>
      {#each lines as line (line)}
        <li>{line}</li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  ul {
    margin: 0;
    padding: 0;
    font-size: 0.9rem;
    font-variant-numeric: lining-nums;
    line-height: 1.2;
    list-style: none;
    overflow-wrap: anywhere;
  }
</style>
