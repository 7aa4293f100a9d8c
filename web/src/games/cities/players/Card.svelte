<!-- A card, small enough that five full hands fit on the screen. Pointing at it lights its city. -->
<script lang="ts">
  import Biohazard from "@lucide/svelte/icons/biohazard";
  import Sparkle from "@lucide/svelte/icons/sparkle";
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import { cardEvent, isThreat } from "../popups";
  import type { MapUiState } from "../ui-state.svelte";

  interface Props extends HTMLButtonAttributes {
    ui: MapUiState;
    card: string;
    /** It answers the open question. */
    choice?: boolean;
    /** It is already part of the answer. */
    chosen?: boolean;
    children?: Snippet;
  }

  const { ui, card, choice = false, chosen = false, children, ...rest }: Props = $props();
  const colour = $derived(ui.chart.cities.get(card)?.colour);
  const light = (on: boolean) => () => (ui.session.highlight = on && colour ? card : null);
</script>

<button
  type="button"
  class={["card", { choice, chosen, event: !colour, threat: isThreat(ui, card) }]}
  data-card={card}
  style:--tint="var(--{colour ?? "accent"})"
  onpointerenter={light(true)}
  onpointerleave={light(false)}
  onfocus={light(true)}
  onblur={light(false)}
  {...rest}
>
  {#if colour}
    <Disease {colour} size={10} />
  {/if}
  {#if isThreat(ui, card)}
    <Biohazard size={12} />
  {:else if cardEvent(ui, card)}
    <Sparkle size={12} />
  {/if}
  <span class="name">{ui.session.name("card", card)}</span>
  {#if colour}
    <span class="sr-only">{ui.session.name("colour", colour)}</span>
  {/if}
  {@render children?.()}
</button>

<style>
  .card {
    position: relative;
    display: inline-flex;
    flex: none;
    gap: 5px;
    align-items: center;
    height: var(--card-height, 25px);
    padding: 0 7px 0 6px;
    border: 1px solid color-mix(in srgb, var(--tint) 55%, var(--rule));
    border-radius: 3px;
    background: color-mix(in srgb, var(--tint) 12%, var(--paper-raised));
    box-shadow: 0 1px 0 color-mix(in srgb, var(--tint) 45%, var(--rule));
    font: 600 var(--card-text, 0.875rem) / 1 var(--serif);
    white-space: nowrap;
    transition: translate 0.1s;
  }
  .card:hover {
    border-color: var(--tint);
    translate: 0 -1px;
  }
  .event {
    border-color: var(--accent);
    background: var(--accent);
    color: var(--on-accent);
  }
  .threat {
    border-color: var(--danger);
    background: var(--danger);
    color: var(--paper-raised);
  }
  .choice {
    box-shadow:
      0 0 0 1px var(--gold),
      0 0 0 3px light-dark(#ffd75e99, #e0bb6244);
  }
  .chosen {
    border-style: dashed;
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
  }
  @media (pointer: coarse), (max-width: 760px) {
    .card {
      min-width: 44px;
      height: 44px;
      font-size: 0.95rem;
    }
  }
</style>
