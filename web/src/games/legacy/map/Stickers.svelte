<!-- Panic and pieces. They sit at a city's shoulders, in the room kept for pawns, so they cover no name. -->
<script lang="ts">
  import type { Chart } from "../../cities/map/geography";
  import type { MapMarks } from "../types";
  import { piecesIn } from "../words";
  import PanicMark from "./PanicMark.svelte";
  import Piece from "./Piece.svelte";

  const {
    chart,
    marked,
    pawns = [],
  }: { chart: Chart; marked: MapMarks; pawns?: (string | null)[] } = $props();

  const PLACES = [
    [19, -18],
    [-19, -18],
    [23, -41],
    [-23, -41],
    [0, -48],
  ];

  /** The pieces that the pawns in a city carry with them. */
  const carried = (city: string): string[] =>
    Object.keys(marked.legend).filter(
      (id) =>
        marked.legend[id].of === "seat" &&
        [marked.pieces[id] ?? []].flat().some((seat) => pawns[Number(seat)] === city),
    );

  /** In the upper row, a quiet piece would seem to belong to the next city. */
  const shownIn = (city: string): string[] =>
    [...carried(city), ...piecesIn(marked, city)].filter(
      (id, i) => i < 2 || marked.legend[id].tone !== "quiet",
    );
</script>

{#each chart.board.cities as { id } (id)}
  {const level = $derived(marked.panic[id])}
  {const company = $derived(pawns.filter((city) => city === id).length)}
  {const aside = $derived([0, 4, 12, 20, 22][company])}
  {const places = $derived(PLACES.filter((_, i) => !(level && i === 1)))}
  <g transform="translate({chart.at(id)})">
    {#each shownIn(id).slice(0, places.length) as piece, i (piece)}
      {const [x, y] = $derived(places[i])}
      <g transform="translate({x + Math.sign(x) * aside} {y})" data-piece="{piece} {id}">
        <g class="landing" transform="scale(1.15)"><Piece drawing={marked.legend[piece]} /></g>
      </g>
    {/each}
    {#if level}
      <g transform="translate({-16 - aside} -17)" data-panic="{id} {level}">
        {#key level}
          <!-- The first level has no effect, and by winter it is everywhere. -->
          <g class="landing" transform="scale({level > 1 ? 1 : 0.78})"><PanicMark {level} /></g>
        {/key}
      </g>
    {/if}
  </g>
{/each}

<style>
  .landing {
    animation: land 0.35s ease-out;
  }
  @keyframes land {
    from {
      opacity: 0;
      scale: 2.4;
    }
  }
</style>
