<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import { verbOf } from "../offers";
  import Pawn from "../players/Pawn.svelte";
  import type { Offer } from "../types";
  import type { MapUiState } from "../ui-state.svelte";
  import Cost from "./Cost.svelte";

  const { ui, offer }: { ui: MapUiState; offer: Offer } = $props();

  const { kind, id } = $derived(offer.target ?? { kind: "", id: "" });
  const colour = $derived(
    kind === "cube" ? id.split(":")[1] : kind === "colour" ? id : ui.chart.cities.get(id)?.colour,
  );
  const aloft = $derived(offer.legs?.find(({ verb }) => !ui.config.ground.includes(verb)));
  const Icon = $derived(ui.config.travel[aloft?.verb ?? verbOf(offer.moves[0])]);
  const note = $derived(offer.target && ui.config.explain?.(ui.view, offer.target));
  const pictured = $derived(kind === "role" || kind === "event");
  const preview = (on: boolean) => () => (ui.preview = on ? offer : null);
</script>

<button
  type="button"
  class={["btn", "small", { explained: note }]}
  data-move={offer.several ? undefined : offer.moves.join(",")}
  data-verb={verbOf(offer.moves[0])}
  onclick={() => ui.take(offer)}
  onpointerenter={preview(true)}
  onpointerleave={preview(false)}
  onfocus={preview(true)}
  onblur={preview(false)}
>
  {#if note && pictured}
    <span class="picture"><Engraving {kind} {id} size={46} /></span>
  {/if}
  <span class="label">
    {#if Icon}
      <Icon size={15} />
    {:else if kind === "seat"}
      <Pawn seat={Number(id)} />
    {:else if pictured && !note}
      <Engraving {kind} {id} size={24} />
    {:else if colour}
      <Disease {colour} size={11} />
    {/if}
    {offer.label}
    {#if offer.several}
      <ChevronRight size={15} />
    {/if}
  </span>
  {#if note}
    <span class="note">{note}</span>
  {:else}
    <Cost {ui} {offer} />
  {/if}
</button>

<style>
  .btn {
    flex-wrap: wrap;
    gap: 2px 12px;
    justify-content: space-between;
    padding-block: 3px;
    font-size: 0.95rem;
    text-align: left;
  }
  .btn.explained {
    display: grid;
    grid-template-columns: auto 1fr;
    gap: 2px 0;
    align-content: start;
    padding: 6px 9px;
  }
  .explained > :not(.picture) {
    grid-column: 2;
  }
  .picture {
    grid-row: span 2;
    align-self: start;
    margin: 0 8px 0 -3px;
  }
  .note {
    color: var(--ink-soft);
    font-size: 0.875rem;
    font-weight: 500;
  }
  .label {
    display: inline-flex;
    gap: 6px;
    align-items: center;
  }
</style>
