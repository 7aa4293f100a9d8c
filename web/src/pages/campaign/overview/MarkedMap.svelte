<!-- The world with a campaign's lasting marks. A small one names only the cities in `named`. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import CityMark from "../../../games/cities/map/CityMark.svelte";
  import { Chart } from "../../../games/cities/map/geography";
  import Links from "../../../games/cities/map/Links.svelte";
  import Terrain from "../../../games/cities/map/Terrain.svelte";
  import geography from "../../../games/cities/map/world.json";
  import MapUnderlay from "../../../games/legacy/map/MapUnderlay.svelte";
  import Stickers from "../../../games/legacy/map/Stickers.svelte";
  import type { Campaign } from "../campaign.svelte";
  import type { MapRecord } from "../types";
  import Ruin from "./Ruin.svelte";

  interface Props {
    campaign: Campaign;
    marks: MapRecord;
    named: string[];
    /** The cities that have just changed. */
    ringed?: string[];
  }

  const { campaign, marks, named, ringed = [] }: Props = $props();
  const chart = $derived(new Chart(campaign.board, geography));
  const { legend } = $derived(campaign.view);
</script>

<div>
  <svg viewBox="0 0 {geography.width} {geography.height}" role="img" aria-label={t("campaign-map")}>
    <Terrain {chart} />
    <Links {chart} lit={null} />
    <MapUnderlay {chart} {legend} panic={marks.panic} walled={marks.isolated} />
    {#each chart.board.cities as { id, colour } (id)}
      <g transform="translate({chart.at(id)})">
        <title>{campaign.city(id)}</title>
        {#if ringed.includes(id)}
          <circle r="30" />
        {/if}
        {#if marks.ruined_stations.includes(id)}
          <Ruin />
        {/if}
        <CityMark
          {colour}
          building={marks.starting_stations.includes(id) ? null : undefined}
          fare={false}
          choice={false}
          lit={false}
        />
      </g>
    {/each}
    <Stickers {chart} marked={{ ...marks, legend, city_events: {} }} />
    {#each chart.board.cities as { id } (id)}
      <g transform="translate({chart.at(id)})">
        <text y="27" class={{ unnamed: !named.includes(id), ringed: ringed.includes(id) }}>
          {campaign.city(id)}
        </text>
      </g>
    {/each}
  </svg>
</div>

<style>
  div {
    container-type: inline-size;
  }
  svg {
    display: block;
    background: var(--sea);
  }
  circle {
    fill: light-dark(#ffd75e66, #e0bb6233);
    stroke: var(--accent);
    stroke-width: 3;
    animation: close-in 0.5s ease-out;
  }
  text {
    fill: var(--ink);
    stroke: var(--land);
    stroke-linejoin: round;
    stroke-width: 4;
    paint-order: stroke;
    font: 600 19px var(--serif);
    text-anchor: middle;
  }
  .ringed {
    font-size: 26px;
    translate: 0 24px;
  }
  .unnamed {
    display: none;
  }
  @container (min-width: 900px) {
    text,
    .unnamed {
      display: inline;
      font-size: 15px;
    }
    .ringed {
      font-size: 19px;
      translate: 0 18px;
    }
  }
  @keyframes close-in {
    from {
      opacity: 0;
      scale: 2.2;
    }
  }
</style>
