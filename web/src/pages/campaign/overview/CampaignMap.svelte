<!-- The map between games. Its caption lists the cities that bear a mark. -->
<script lang="ts">
  import { list, t } from "$lib/text/i18n.svelte";
  import { panicLevels } from "../../../games/legacy/box";
  import { name, panicName, piecesIn } from "../../../games/legacy/words";
  import type { Campaign } from "../campaign.svelte";
  import MarkedMap from "./MarkedMap.svelte";

  const { campaign }: { campaign: Campaign } = $props();
  const { view } = $derived(campaign);

  const where = (test: (city: string) => unknown) => campaign.board.cities.map(({ id }) => id).filter(test);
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
</script>

<figure class="panel">
  <MarkedMap {campaign} marks={view} named={groups.flatMap(({ cities }) => cities)} />
  <figcaption>
    {#each groups as { label, cities } (label)}
      <p><span class="caption">{label}</span> {list(cities.map(campaign.city).sort())}</p>
    {/each}
  </figcaption>
</figure>

<style>
  figure {
    margin: 0;
    border-color: var(--rule-strong);
    border-radius: 0;
  }
  figcaption {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 22px;
    padding: 7px 12px;
    border-top: 1px solid var(--rule);
  }
  span {
    margin-right: 4px;
  }
</style>
