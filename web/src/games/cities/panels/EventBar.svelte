<!-- In a window no action is possible, so the bar holds the events that are, from whichever hand. -->
<script lang="ts">
  import { pressCard } from "../cards";
  import type { Desk } from "../desk.svelte";
  import { cardLeaf } from "../leaves";
  import { verbOf } from "../offers";
  import Card from "./Card.svelte";
  import OfferButton from "./OfferButton.svelte";

  const { desk }: { desk: Desk } = $props();
</script>

<div class="events">
  <p>{desk.session.t("map-events-now")}</p>
  {#each desk.offers as offer (offer.moves[0])}
    {const card = $derived(offer.moves[0].split(" ")[1])}
    {#if verbOf(offer.moves[0]) === "play"}
      <Card
        {desk}
        {card}
        choice
        onclick={(event) => pressCard(desk, card, event)}
        {...desk.tipping(() => cardLeaf(desk, card))}
      />
    {:else}
      <OfferButton {desk} {offer} />
    {/if}
  {/each}
</div>

<style>
  .events {
    --card-height: 28px;
    --card-text: 0.95rem;
    display: flex;
    flex: none;
    gap: 10px;
    align-items: center;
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
