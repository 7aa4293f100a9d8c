<!-- In a window no action is possible, so the bar holds the events that are, from whichever hand. -->
<script lang="ts">
  import { pressCard } from "../cards";
  import { verbOf } from "../offers";
  import Card from "../players/Card.svelte";
  import { cardPopup } from "../popups";
  import type { MapUiState } from "../ui-state.svelte";
  import OfferButton from "./OfferButton.svelte";

  const { ui }: { ui: MapUiState } = $props();
</script>

<div class="events small-pictures">
  {#if ui.withVerb("play").length}
    <p>{ui.session.t("map-events-now")}</p>
  {/if}
  {#each ui.offers as offer (offer.moves[0])}
    {const card = $derived(offer.moves[0].split(" ")[1])}
    {#if verbOf(offer.moves[0]) === "play"}
      <Card
        {ui}
        {card}
        choice
        onclick={(event) => pressCard(ui, card, event)}
        {...ui.tipping(() => cardPopup(ui, card))}
      />
    {:else}
      <OfferButton {ui} {offer} />
    {/if}
  {/each}
</div>

<style>
  .events {
    --card-height: 33px;
    --card-width: max-content;
    --card-text: 0.95rem;
    display: flex;
    flex: none;
    gap: 10px;
    align-items: center;
  }
  /* The bar is too low for a card to stand in. */
  .events :global(.face) {
    flex-direction: row;
    gap: 6px;
    align-items: center;
    padding-right: 7px;
  }
  .events :global(.picture) {
    flex: 0 0 36px;
    width: 36px;
    height: 27px;
  }
  @media (pointer: coarse), (max-width: 760px) {
    .events {
      --card-height: 44px;
    }
  }
  p {
    font: 600 1.05rem var(--serif);
  }
  @media (max-width: 760px), (max-height: 560px) {
    .events {
      flex: 1;
      flex-wrap: wrap;
      gap: 5px;
    }
    p {
      max-width: 110px;
      font-size: 0.9rem;
      line-height: 1;
    }
  }
</style>
