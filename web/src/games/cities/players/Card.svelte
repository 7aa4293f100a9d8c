<!-- A card to press. Pointing at it lights its city. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import type { MapUiState } from "../ui-state.svelte";
  import CardFace from "./CardFace.svelte";

  interface Props extends HTMLButtonAttributes {
    ui: MapUiState;
    card: string;
    /** It answers the open question. */
    choice?: boolean;
    /** It is already part of the answer. */
    chosen?: boolean;
    /** It is of the infection deck. */
    infection?: boolean;
    children?: Snippet;
  }

  const { ui, card, choice = false, chosen = false, infection = false, children, ...rest }: Props = $props();
  const colour = $derived(ui.chart.cities.get(card)?.colour);
  const light = (on: boolean) => () => (ui.session.highlight = on && colour ? card : null);
</script>

<button
  type="button"
  class={["card", { choice, chosen }]}
  data-card={card}
  onpointerenter={light(true)}
  onpointerleave={light(false)}
  onfocus={light(true)}
  onblur={light(false)}
  {...rest}
>
  <CardFace {ui} {card} {infection}>
    {#if colour}
      <span class="sr-only">{ui.session.name("colour", colour)}</span>
    {/if}
    {@render children?.()}
  </CardFace>
</button>

<style>
  .card {
    position: relative;
    display: flex;
    flex: none;
    align-items: stretch;
    width: var(--card-width, 66px);
    min-width: min-content;
    min-height: var(--card-height, 80px);
    padding: 0;
    border: 0;
    border-radius: 5px;
    background: none;
    transition: translate 0.1s;
  }
  .card:hover {
    translate: 0 -2px;
  }
  .choice {
    box-shadow:
      0 0 0 1.5px var(--gold),
      0 0 0 4px light-dark(#ffd75ecc, #e0bb6255);
  }
  .chosen {
    outline: 1px dashed var(--ink-soft);
    outline-offset: 1px;
    filter: saturate(0.4);
  }
</style>
