<script lang="ts">
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { isGuided } from "./lesson";

  const { session }: { session: LiveSession } = $props();
</script>

{#if isGuided(session.table.id) && session.view.outcome === "won"}
  <p>{t(`lesson-${session.game}-won`)}</p>
{/if}

<style>
  p {
    flex-basis: 100%;
    order: -1;
    padding: 8px 12px;
    background: color-mix(in srgb, #ffcf3f 17%, var(--paper-raised));
    line-height: 1.15;
  }
</style>
