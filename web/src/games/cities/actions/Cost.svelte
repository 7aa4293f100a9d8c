<!-- What a move costs: a dot for each action, the cards that it spends, and what makes it dearer. -->
<script lang="ts">
  import { causeText } from "$lib/text/names";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import { spendsCards } from "../offers";
  import { costText } from "../popups";
  import type { Offer } from "../types";
  import type { MapUiState } from "../ui-state.svelte";

  /** `brief` leaves out the words, for a button in the bar. */
  const { ui, offer, brief = false }: { ui: MapUiState; offer: Offer; brief?: boolean } = $props();
</script>

{#if offer.actions || spendsCards(offer)}
  <span class="sr-only">{costText(ui, offer)}</span>
  <span class="cost" aria-hidden="true">
    {#if offer.actions}
      <span class="dots">
        {#each { length: offer.actions }, i}
          <i></i>
        {/each}
      </span>
      {#if !brief}
        {ui.session.t("map-cost", { actions: offer.actions })}
      {/if}
    {/if}
    {#each offer.cards ?? [] as card (card)}
      {const colour = $derived(ui.chart.cities.get(card)?.colour)}
      <span class="card">
        −
        {#if colour}
          <Disease {colour} size={9} />
        {/if}
        {#if !brief || offer.cards?.length === 1}
          {ui.session.name("card", card)}
        {/if}
      </span>
    {/each}
    {#if offer.choose}
      <span class="card">− {ui.session.t("map-cost-any", { count: offer.choose })}</span>
    {/if}
    {#each offer.causes ?? [] as cause (cause)}
      <em title={causeText(ui.session.game, cause)}>{ui.session.name("cause", cause)}</em>
    {/each}
  </span>
{/if}

<style>
  .cost {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px 5px;
    align-items: center;
    color: var(--ink-soft);
    font-size: 0.88rem;
    font-weight: 500;
  }
  .dots,
  .card {
    display: inline-flex;
    gap: 3px;
    align-items: center;
    white-space: nowrap;
  }
  em {
    color: var(--danger);
  }
  i {
    width: 7px;
    height: 7px;
    border-radius: 50%;
    background: var(--accent);
  }
  .card {
    padding: 1px 5px;
    border: 1px solid var(--rule-strong);
    border-radius: 3px;
    background: var(--paper);
    color: var(--ink);
  }
</style>
