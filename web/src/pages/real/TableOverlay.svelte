<!-- A boxed game may end by a rule that only its group has read, and Decks only never sees the board. -->
<script lang="ts">
  import { RealSession } from "$lib/real/session.svelte";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";

  let { session }: { session: LiveSession } = $props();
  const real = $derived(session instanceof RealSession ? session : null);

  function close(outcome?: string): void {
    if (!real) return;
    real.ending = false;
    if (outcome) real.correct({ outcome });
  }
</script>

{#if real?.ending}
  <Dialog title={t("real-end")} onclose={() => close()}>
    <div>
      {#each (real.board as { outcomes: string[] }).outcomes as outcome (outcome)}
        <button type="button" class="btn" data-outcome={outcome} onclick={() => close(outcome)}>
          {t("real-outcome", { outcome })}
        </button>
      {/each}
    </div>
  </Dialog>
{/if}

<style>
  div {
    display: grid;
    gap: 8px;
  }
</style>
