<!-- The strain, and every effect that lasts or waits. Pressed, it says what each one does. -->
<script lang="ts">
  import Hourglass from "@lucide/svelte/icons/hourglass";
  import { effectOf } from "$lib/text/names";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import { isThreat } from "../popups";
  import type { MapUiState, PopupContent } from "../ui-state.svelte";

  const { ui }: { ui: MapUiState } = $props();
  const { session } = $derived(ui);
  const { strain, waiting, in_force: lasting = [] } = $derived(ui.view);
  const effects = $derived([...lasting, ...waiting]);

  const content = (): PopupContent => ({
    title: session.t("map-in-force"),
    topic: [...effects.map((id) => `event-${id}`), "expansions"].join(" "),
    notes: strain === undefined ? [] : [session.t("map-strain-help")],
    terms: effects.map((id) => ({
      name: session.name("event", id),
      text: effectOf(session.game, "event", id),
    })),
    offers: [],
  });
</script>

{#if strain !== undefined || effects.length}
  <button
    type="button"
    class="in-force"
    aria-haspopup="dialog"
    onclick={(event) => ui.open({ anchor: event.currentTarget, content, side: "left" })}
    {...ui.tipping(content, null, "left")}
  >
    <span class="sr-only">{session.t("map-in-force")}</span>
    {#if strain}
      <span data-strain={strain}>
        <Disease colour={strain} />{session.t("map-strain", { colour: session.name("colour", strain) })}
      </span>
    {:else if strain === null}
      <span class="soft">{session.t("map-strain-unknown")}</span>
    {/if}
    {#each lasting as id (id)}
      <span class={{ threat: isThreat(ui, id) }} data-effect={id}>
        <Engraving kind="event" {id} size={18} />{session.name("event", id)}
      </span>
    {/each}
    {#each waiting as id (id)}
      <span class="waiting" data-effect={id}>
        <Hourglass size={13} />{session.t("map-waiting", { event: session.name("event", id) })}
      </span>
    {/each}
  </button>
{/if}

<style>
  button {
    position: relative;
    display: flex;
    flex: none;
    flex-wrap: wrap;
    gap: 0 10px;
    align-content: center;
    width: 100%;
    min-height: 26px;
    padding: 3px 8px;
    border: 0;
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--accent) 10%, var(--paper));
    font-size: 0.9rem;
    font-weight: 700;
    line-height: 1.2;
    text-align: left;
    cursor: help;
  }
  span {
    display: inline-flex;
    gap: 4px;
    align-items: center;
  }
  .threat {
    --wash: var(--danger);
    color: var(--danger);
  }
  @media (pointer: coarse) {
    button {
      min-height: 44px;
    }
  }
</style>
