<!-- One of Legacy's own entries in the map's key. -->
<script lang="ts">
  import PanicMark from "./PanicMark.svelte";
  import Piece from "./Piece.svelte";
  import Wall from "./Wall.svelte";

  const { entry }: { entry: string } = $props();
</script>

{#if entry === "panic"}
  <PanicMark level={2} />
{:else if entry === "wall"}
  <Wall />
{:else if entry === "region"}
  <path
    d="M-21 0H22"
    stroke="var(--accent)"
    stroke-width="2.4"
    stroke-dasharray="0.1 6"
    stroke-linecap="round"
  />
{:else}
  <Piece drawing={{ icon: "M8 9a4 4 0 1 1 4 4v2m0 4v.1", tone: "neutral" }} />
{/if}
