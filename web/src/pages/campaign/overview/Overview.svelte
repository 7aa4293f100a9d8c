<!-- The campaign's home: the calendar, what comes next, and all that the year has left behind. -->
<script lang="ts">
  import { isRecorded } from "../actions";
  import type { Campaign } from "../campaign.svelte";
  import Roll from "../ending/Roll.svelte";
  import Score from "../ending/Score.svelte";
  import YearReplay from "../ending/YearReplay.svelte";
  import Naming from "../naming/Naming.svelte";
  import NextGame from "../steps/NextGame.svelte";
  import Upgrades from "../steps/Upgrades.svelte";
  import Boxes from "../story/Boxes.svelte";
  import Calendar from "./Calendar.svelte";
  import CampaignMap from "./CampaignMap.svelte";
  import CharacterSheets from "./CharacterSheets.svelte";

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
  <section class="framed" tabindex="-1" aria-labelledby="campaign-step" bind:this={step}>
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
  {#if stage === "over"}
    <Roll characters={view.characters} />
  {/if}
  {#if stage === "over" && view.calendar.some(isRecorded)}
    <YearReplay {campaign} />
  {:else}
    <CampaignMap {campaign} />
  {/if}
</div>
<CharacterSheets {campaign} />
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
