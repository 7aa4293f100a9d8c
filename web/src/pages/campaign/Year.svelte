<!-- The campaign's home: the calendar, what comes next, and all that the year has left behind. -->
<script lang="ts">
  import Boxes from "./Boxes.svelte";
  import Calendar from "./Calendar.svelte";
  import type { Campaign } from "./campaign.svelte";
  import Naming from "./Naming.svelte";
  import NextGame from "./NextGame.svelte";
  import ScarredMap from "./ScarredMap.svelte";
  import Score from "./Score.svelte";
  import Sheets from "./Sheets.svelte";
  import Upgrades from "./Upgrades.svelte";

  const { campaign }: { campaign: Campaign } = $props();
  const { view } = $derived(campaign);
  const stage = $derived(view.stage);

  // Whatever had the focus went with the last stage.
  let step = $state<HTMLElement>();
  $effect(() => {
    stage;
    if (document.activeElement === document.body) step?.focus({ preventScroll: true });
  });
</script>

<Calendar {campaign} />
<div class={stage}>
  <section class="plate" tabindex="-1" aria-labelledby="campaign-step" bind:this={step}>
    {#if stage === "naming"}
      <Naming {campaign} />
    {:else if stage === "upgrades"}
      <Upgrades {campaign} />
    {:else if stage === "over"}
      <Score {campaign} />
    {:else}
      <NextGame {campaign} />
    {/if}
  </section>
  <ScarredMap {campaign} />
</div>
<Sheets {campaign} />
<Boxes {view} />

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    align-items: start;
    margin-top: 14px;
  }
  section {
    padding: 18px 20px 20px;
    outline: none;
  }
  @media (min-width: 1000px) {
    .ready,
    .playing,
    .naming {
      grid-template-columns: 19.5rem minmax(0, 1fr);
    }
  }
</style>
