<!-- The board as text, for screen readers: where everyone is, and the cities with cubes, worst first. -->
<script lang="ts">
  import { joinable } from "$lib/articles";
  import { list } from "$lib/i18n.svelte";
  import type { Desk } from "../desk.svelte";
  import { cityNotes } from "../leaves";

  const { desk }: { desk: Desk } = $props();
  const { session, view, chart } = $derived(desk);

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
          <td>{cityNotes(desk, city).join(" ")}</td>
          <td>{names(chart.neighbours(city))}</td>
        </tr>
      {/each}
    </tbody>
  </table>
</section>
