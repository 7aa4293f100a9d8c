<!-- What is printed on a card: a city's corner of the map or an event's vignette, over its name. It fills its parent. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import { cardEvent, isThreat } from "../popups";
  import type { MapUiState } from "../ui-state.svelte";
  import { localityOf, REACH } from "./locality";

  interface Props {
    ui: MapUiState;
    card: string;
    /** It is of the infection deck. */
    infection?: boolean;
    /** It is too small for its name. */
    nameless?: boolean;
    children?: Snippet;
  }

  const { ui, card, infection = false, nameless = false, children }: Props = $props();
  const colour = $derived(ui.chart.cities.get(card)?.colour);
  const event = $derived(infection && colour ? undefined : cardEvent(ui, card));
  const threat = $derived(isThreat(ui, card));
</script>

<span
  class={["face", { event: !colour, threat, infection: infection && colour }]}
  style:--tint="var(--{colour ?? (threat ? "danger" : "accent")})"
>
  <span class={["picture", { both: colour && event }]}>
    {#if colour}
      {const { land, links } = $derived(localityOf(ui.chart, card))}
      <svg
        class="locality"
        preserveAspectRatio="xMidYMid slice"
        viewBox="{1 - REACH} {1 - REACH} {2 * REACH - 2} {2 * REACH - 2}"
        aria-hidden="true"
      >
        <path class="land" d={land} />
        <path class="links" d={links} />
      </svg>
      <span class="seal"><Disease {colour} size={15} /></span>
    {/if}
    {#if event}
      <Engraving kind="event" id={event} wash="var(--tint)" />
    {/if}
  </span>
  {#if !nameless}
    <span class="name">{ui.session.name("card", card)}</span>
  {/if}
  {@render children?.()}
</span>

<style>
  .face {
    display: flex;
    flex: auto;
    flex-direction: column;
    gap: 1px;
    padding: 2px;
    border: 1px solid color-mix(in srgb, var(--tint) 60%, var(--rule-strong));
    border-radius: 5px;
    background: color-mix(in srgb, var(--tint) 13%, var(--paper-raised));
    box-shadow: 0 1px 2px light-dark(#3a2c1044, #000a);
    color: var(--ink);
    font: 600 var(--card-text, 0.84rem) / 0.94 var(--serif);
    text-align: center;
  }
  .picture {
    position: relative;
    display: flex;
    flex: 1 1 0;
    gap: 2px;
    align-items: center;
    justify-content: center;
    min-height: 12px;
    overflow: hidden;
    border-radius: 3px;
    background: color-mix(in srgb, var(--tint) 46%, var(--paper-raised));
  }
  .locality,
  .picture > :global(.engraving) {
    position: absolute;
    right: 0;
    width: 100%;
    height: 100%;
  }
  .land {
    fill: color-mix(in srgb, var(--tint) 17%, var(--paper-raised));
    stroke: color-mix(in srgb, var(--tint) 60%, var(--rule-strong));
    stroke-width: 0.8;
    stroke-linejoin: round;
  }
  .links {
    opacity: 0.55;
    stroke: var(--ink);
    stroke-dasharray: 2 2;
  }
  .seal {
    position: relative;
    display: flex;
    padding: 1.5px;
    border-radius: 50%;
    background: var(--paper-raised);
  }
  :global(.small-pictures) .seal > :global(svg) {
    width: 11px;
    height: 11px;
  }
  /* A city that also carries an event shows both. */
  .both {
    justify-content: start;
  }
  .both > :global(.engraving) {
    width: 68%;
  }
  .name {
    padding: 1px 0;
  }
  .event {
    border-color: var(--tint);
    background: light-dark(var(--tint), color-mix(in srgb, var(--tint) 30%, #101010));
    color: #fdf9ee;
  }
  .event .picture {
    background: none;
  }
  .infection {
    background: light-dark(#4d372c, #3b2a22);
    color: #fdf9ee;
  }
</style>
