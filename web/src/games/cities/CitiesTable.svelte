<!-- The table of a game played on a map of cities. Each snippet adds a game's own pieces to one part of it. -->
<script lang="ts" generics="V extends CitiesView, B extends BoardData">
  import { type Snippet, untrack } from "svelte";
  import { fontReady } from "./map/text-metrics";
  import { chartOf } from "./sketch";
  import TableLayout from "./TableLayout.svelte";
  import type { BoardData, CitiesSession, CitiesView, MapConfig } from "./types";
  import { MapUiState } from "./ui-state.svelte";

  interface Props {
    session: CitiesSession<V, B>;
    config: MapConfig<V>;
    /** SVG in the map's units, over the links and under the cities. */
    under?: Snippet<[MapUiState<V, B>]>;
    /** SVG over the cities and under the pawns. */
    over?: Snippet<[MapUiState<V, B>]>;
    /** Between the decks and the log. */
    sidebar?: Snippet<[MapUiState<V, B>]>;
    /** What a phone keeps in sight, under its figures. */
    strip?: Snippet<[MapUiState<V, B>]>;
    /** In a seat's panel, above its hand. */
    player?: Snippet<[MapUiState<V, B>, number]>;
  }

  const { session, config, ...parts }: Props = $props();

  async function lay(session: CitiesSession<V, B>, config: MapConfig<V>): Promise<MapUiState<V, B>> {
    const chart = await chartOf(
      untrack(() => session.board),
      config.geography,
    );
    await fontReady();
    return new MapUiState(session, config, chart);
  }
</script>

{#await lay(session, config) then ui}
  <TableLayout {ui}>
    {#snippet under()}
      {@render parts.under?.(ui)}
    {/snippet}
    {#snippet over()}
      {@render parts.over?.(ui)}
    {/snippet}
    {#snippet sidebar()}
      {@render parts.sidebar?.(ui)}
    {/snippet}
    {#snippet strip()}
      {@render parts.strip?.(ui)}
    {/snippet}
    {#snippet player(seat)}
      {@render parts.player?.(ui, seat)}
    {/snippet}
  </TableLayout>
{/await}
