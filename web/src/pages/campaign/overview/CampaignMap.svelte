<!-- The map between games. A small one names only the cities that bear a mark, and the caption lists those. -->
<script lang="ts">
  import { list, t } from "$lib/text/i18n.svelte";
  import CityMark from "../../../games/cities/map/CityMark.svelte";
  import { Chart } from "../../../games/cities/map/geography";
  import Links from "../../../games/cities/map/Links.svelte";
  import Terrain from "../../../games/cities/map/Terrain.svelte";
  import geography from "../../../games/cities/map/world.json";
  import { panicLevels } from "../../../games/legacy/box";
  import MapUnderlay from "../../../games/legacy/map/MapUnderlay.svelte";
  import Stickers from "../../../games/legacy/map/Stickers.svelte";
  import { name, panicName, piecesIn } from "../../../games/legacy/words";
  import type { Campaign } from "../campaign.svelte";

  const { campaign }: { campaign: Campaign } = $props();
  const { view } = $derived(campaign);
  const chart = $derived(new Chart(campaign.board, geography));

  const where = (test: (city: string) => unknown) => [...chart.cities.keys()].filter(test);
  const groups = $derived(
    [
      { label: t("campaign-map-stations"), cities: view.starting_stations },
      { label: t("campaign-map-ruins"), cities: view.ruined_stations },
      { label: t("campaign-map-isolated"), cities: view.isolated },
      ...panicLevels()
        .toReversed()
        .map((level) => ({
          label: panicName(level),
          cities: where((city) => view.panic[city] === level),
        })),
      ...Object.keys(view.legend)
        .filter((piece) => view.legend[piece].tone !== "quiet")
        .map((piece) => ({
          label: name("piece", piece),
          cities: where((city) => piecesIn(view, city).includes(piece)),
        })),
      ...[...new Set(Object.values(view.city_events))].map((event) => ({
        label: name("event", event),
        cities: where((city) => view.city_events[city] === event),
      })),
    ].filter(({ cities }) => cities.length),
  );
  const marked = $derived(new Set(groups.flatMap(({ cities }) => cities)));
</script>

<figure class="panel">
  <svg viewBox="0 0 {geography.width} {geography.height}" role="img" aria-label={t("campaign-map")}>
    <Terrain {chart} />
    <Links {chart} lit={null} />
    <MapUnderlay {chart} panic={view.panic} walled={view.isolated} />
    {#each chart.board.cities as { id, colour } (id)}
      <g transform="translate({chart.at(id)})">
        <title>{campaign.city(id)}</title>
        {#if view.ruined_stations.includes(id)}
          <path d="M-12 11V-12L-7-7L-3-15L3-9L8-13L12-4V11Z" fill="var(--rule-strong)" />
        {/if}
        <CityMark
          {colour}
          building={view.starting_stations.includes(id) ? null : undefined}
          fare={false}
          choice={false}
          lit={false}
        />
        <text y="26" class={{ unmarked: !marked.has(id) }}>{campaign.city(id)}</text>
      </g>
    {/each}
    <Stickers {chart} marked={view} />
  </svg>
  <figcaption>
    {#each groups as { label, cities } (label)}
      <p><span class="caption">{label}</span> {list(cities.map(campaign.city).sort())}</p>
    {/each}
  </figcaption>
</figure>

<style>
  figure {
    container-type: inline-size;
    margin: 0;
    border-color: var(--rule-strong);
    border-radius: 0;
  }
  svg {
    display: block;
    border-bottom: 1px solid var(--rule);
    background: var(--sea);
  }
  text {
    fill: var(--ink);
    stroke: var(--land);
    stroke-linejoin: round;
    stroke-width: 4;
    paint-order: stroke;
    font: 600 18px var(--serif);
    text-anchor: middle;
  }
  .unmarked {
    display: none;
  }
  @container (min-width: 900px) {
    text,
    .unmarked {
      display: inline;
      font-size: 15px;
    }
  }
  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 22px;
    padding: 7px 12px;
  }
  span {
    margin-right: 4px;
  }
</style>
