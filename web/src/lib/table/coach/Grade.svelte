<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";

  let { grade }: { grade?: string | null } = $props();
</script>

{#if grade}
  <strong data-grade={grade}>{t(`coach-grade-${grade}`)}</strong>
{/if}

<style>
  strong {
    color: var(--good);
    font: 600 1.15rem var(--serif);
  }
  [data-grade="slip"] {
    color: var(--gold);
  }
  [data-grade="mistake"],
  [data-grade="blunder"] {
    color: var(--danger);
  }
</style>
