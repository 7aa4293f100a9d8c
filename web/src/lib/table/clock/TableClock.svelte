<script lang="ts">
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Countdown from "./Countdown.svelte";

  // The server's clock, at a table with friends or bots. It follows the room: it does not wait for animations.
  let { session }: { session: LiveSession } = $props();

  const room = $derived(session.room);
  const table = $derived(room.table);
  const clock = $derived(table.status === "playing" ? table.clock : null);
  const watching = $derived(table.status === "playing" && table.you.owner && session.readOnly);
  let passed = $state(-1);

  function pass(): void {
    passed = table.seq;
    room.change("POST", "/clock", { action: "go", seq: table.seq });
  }
</script>

{#snippet go()}
  <button type="button" class="btn primary" data-key="main" data-move="continue" onclick={pass}>
    {t("table-continue")}
  </button>
{/snippet}

{#if table.paused && (table.you.owner || !session.readOnly)}
  <button
    type="button"
    class="btn primary"
    data-key="hold"
    onclick={() => room.change("PATCH", "", { paused: false })}
  >
    <Play size={16} />{t("table-resume")}
  </button>
{:else if watching}
  <button
    type="button"
    class="btn"
    data-key="hold"
    onclick={() => room.change("PATCH", "", { paused: true })}
  >
    <Pause size={16} />{t("table-pause")}
  </button>
{:else if clock?.waiting.some(session.controls)}
  {#if !session.narrating}
    {@render go()}
  {/if}
{:else if clock && !session.readOnly}
  <button
    type="button"
    class="btn"
    data-key="hold"
    onclick={() => room.change("POST", "/clock", { action: "hold" })}
  >
    {#if clock.kind === "window" && clock.ms !== null}
      {#key table.seq}
        <Countdown ms={clock.ms} />
      {/key}
    {:else}
      <Pause size={16} />
    {/if}
    {t("table-hold")}
  </button>
  {#if clock.kind === "window" && !session.narrating && passed !== table.seq}
    {@render go()}
  {/if}
{/if}
