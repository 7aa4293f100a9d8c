<!-- One of Legacy's own entries in the map's key. -->
<script lang="ts">
  import PanicMark from "./PanicMark.svelte";
  import Piece from "./Piece.svelte";
  import Route from "./Route.svelte";
  import Wall from "./Wall.svelte";

  const { entry }: { entry: string } = $props();
  const TOKEN = "M2 12a10 10 0 1 0 20 0a10 10 0 1 0-20 0";
  const QUERY = "M9 9.5a3 3 0 1 1 3 3v1.5m0 3.5v.1";
</script>

{#if entry === "panic"}
  <PanicMark level={2} />
{:else if entry === "wall"}
  <Wall />
{:else if entry === "route"}
  <Route d="M-20 6Q0-12 20 6" />
{:else if entry === "region"}
  <path
    d="M-21 0H22"
    stroke="var(--accent)"
    stroke-width="2.4"
    stroke-dasharray="0.1 6"
    stroke-linecap="round"
  />
{:else}
  <Piece
    drawing={{
      icon: TOKEN,
      layers: [
        ["gold", TOKEN],
        ["line", QUERY],
      ],
      tone: "neutral",
    }}
  />
{/if}
