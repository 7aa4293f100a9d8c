<!-- The table of a game played on a map of cities. Each snippet adds a game's own pieces to one part of it. -->
<script lang="ts" generics="V extends CitiesView">
  import { type Snippet, untrack } from "svelte";
  import { Desk } from "./desk.svelte";
  import { Chart } from "./map/geography";
  import { letteringReady } from "./map/lettering";
  import Spread from "./Spread.svelte";
  import type { CitiesSession, CitiesView, Edition } from "./types";

  interface Props {
    session: CitiesSession<V>;
    edition: Edition<V>;
    /** SVG in the map's units, over the links and under the cities. */
    under?: Snippet<[Desk<V>]>;
    /** SVG over the cities and under the pawns. */
    over?: Snippet<[Desk<V>]>;
    /** Between the decks and the log. */
    rail?: Snippet<[Desk<V>]>;
    /** What a phone keeps in sight, under its figures. */
    glance?: Snippet<[Desk<V>]>;
    /** In a seat's panel, above its hand. */
    player?: Snippet<[Desk<V>, number]>;
  }

  const { session, edition, ...parts }: Props = $props();

  async function lay(session: CitiesSession<V>, edition: Edition<V>): Promise<Desk<V>> {
    const board = untrack(() => session.board);
    const charted = board.cities.every((city) => city.id in edition.geography.places);
    const geography = charted ? edition.geography : await (await import("./map/plot")).plot(board);
    await letteringReady();
    return new Desk(session, edition, new Chart(board, geography));
  }
</script>

{#await lay(session, edition) then desk}
  <Spread {desk}>
    {#snippet under()}
      {@render parts.under?.(desk)}
    {/snippet}
    {#snippet over()}
      {@render parts.over?.(desk)}
    {/snippet}
    {#snippet rail()}
      {@render parts.rail?.(desk)}
    {/snippet}
    {#snippet glance()}
      {@render parts.glance?.(desk)}
    {/snippet}
    {#snippet player(seat)}
      {@render parts.player?.(desk, seat)}
    {/snippet}
  </Spread>
{/await}
