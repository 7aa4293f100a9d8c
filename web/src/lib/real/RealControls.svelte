<!-- In place of End turn: between the answers and the table, or on to what comes next. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import type { RealSession } from "./session.svelte";

  let { session }: { session: RealSession } = $props();
  const { before, thinking } = $derived(session.guidance);
</script>

{#if !session.decksOnly && (session.question || before[0] === "end")}
  <button type="button" class="btn flip" data-flip onclick={() => (session.boardShown = !session.boardShown)}>
    {session.boardShown ? t("real-show-answers") : t("real-show-board")}
  </button>
{/if}
{#if !session.question && !session.readOnly}
  <button
    type="button"
    class="btn primary"
    data-key="main"
    data-move={before[0]}
    disabled={thinking}
    onclick={() => session.play(before)}
  >
    {before[0] === "end" ? t("real-done") : t("table-continue")}
  </button>
{/if}

<style>
  /* There both are in sight. */
  @media (min-width: 1000px) and (min-height: 561px) {
    .flip {
      display: none;
    }
  }
</style>
