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
    [17, -17],
    [-17, -17],
    [19, -35],
    [-19, -35],
    [0, -45],
  ];
</script>

{#each chart.board.cities as { id } (id)}
  {const level = $derived(marked.panic[id])}
  {const company = $derived(pawns.filter((city) => city === id).length)}
  {const aside = $derived([0, 4, 12, 20, 22][company])}
  {const places = $derived(PLACES.filter((_, i) => !(level && i === 1)))}
  <g transform="translate({chart.at(id)})">
    {#each piecesIn(marked, id).slice(0, places.length) as piece, i (piece)}
      {const [x, y] = $derived(places[i])}
      <g transform="translate({x + Math.sign(x) * aside} {y})" data-piece="{piece} {id}">
        <Piece drawing={marked.legend[piece]} />
      </g>
    {/each}
    {#if level}
      <g transform="translate({-16 - aside} -17)" data-panic="{id} {level}"><PanicMark {level} /></g>
    {/if}
  </g>
{/each}
