<!-- The cubes that a player keeps. Pressed, they offer what can be done with them, in anyone's turn. -->
<script lang="ts">
  import TestTube from "@lucide/svelte/icons/test-tube";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import type { PopupContent } from "../cities/ui-state.svelte";
  import type { PandemicUiState } from "./types";

  const { ui, seat }: { ui: PandemicUiState; seat: number } = $props();
  const { session } = $derived(ui);
  const { role, samples } = $derived(ui.view.players[seat]);
  const colours = $derived(ui.colours.filter((colour) => samples?.[colour]));

  const content = (): PopupContent => ({
    title: session.t("map-samples"),
    topic: `role-${role}`,
    notes: [session.t(`role-${role}-power`)],
    offers: ui.withVerb("release"),
  });
</script>

{#if colours.length}
  <button
    type="button"
    aria-haspopup="dialog"
    data-samples
    onclick={(event) => ui.open({ anchor: event.currentTarget, content })}
  >
    <TestTube size={14} />
    {session.t("map-samples")}
    {#each colours as colour (colour)}
      <b>
        <Disease {colour} size={11} /><span class="sr-only">{session.name("colour", colour)}</span>
        {samples?.[colour]}
      </b>
    {/each}
  </button>
{/if}

<style>
  button,
  b {
    display: inline-flex;
    gap: 3px;
    align-items: center;
  }
  button {
    position: relative;
    flex: none;
    align-self: start;
    min-height: 24px;
    padding: 0 8px 0 5px;
    border: 1px solid var(--rule-strong);
    border-radius: 12px;
    background: var(--paper-raised);
    font-size: 0.875rem;
  }
  b {
    margin-left: 4px;
  }
  @media (pointer: coarse), (max-width: 760px) {
    button {
      min-height: 44px;
    }
  }
</style>
