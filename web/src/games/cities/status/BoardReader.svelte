<!-- The board as text, for screen readers: where everyone is, and the cities with cubes, worst first. -->
<script lang="ts">
  import { joinable } from "$lib/text/articles";
  import { list } from "$lib/text/i18n.svelte";
  import { cityNotes } from "../popups";
  import type { MapUiState } from "../ui-state.svelte";

  const { ui }: { ui: MapUiState } = $props();
  const { session, view, chart } = $derived(ui);

  const worst = (city: string) => Math.max(0, ...Object.values(view.cubes[city] ?? {}));
  const cities = $derived([...chart.cities.keys()].sort((a, b) => worst(b) - worst(a)));
  const names = (ids: string[]) => list(ids.map((city) => session.name("city", city)));
</script>

<section class="sr-only" aria-label={session.t("map-reader")}>
  <h2>{session.t("map-reader")}</h2>
  <ul>
    {#each view.players as { city }, seat (seat)}
      {#if city}
        <li>
          {session.t("map-reader-pawn", {
            name: session.who(seat),
            city: joinable(names([city])),
            links: names(chart.neighbours(city)),
          })}
        </li>
      {/if}
    {/each}
  </ul>
  <table>
    <thead>
      <tr>
        {#each ["city", "colour", "state", "links"] as column (column)}
          <th scope="col">{session.t(`map-reader-${column}`)}</th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each cities as city (city)}
        <tr>
          <th scope="row">{names([city])}</th>
          <td>{session.name("colour", chart.cities.get(city)?.colour ?? "")}</td>
          <td>{cityNotes(ui, city).join(" ")}</td>
          <td>{names(chart.neighbours(city))}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>
