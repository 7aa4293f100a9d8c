<!-- One of Iberia's own entries in the map's key. -->
<script lang="ts">
  import CityMark from "../cities/map/CityMark.svelte";
  import Anchor from "./Anchor.svelte";
  import Arrow from "./Arrow.svelte";
  import Lamp from "./Lamp.svelte";
  import Token from "./Token.svelte";
  import Track from "./Track.svelte";

  const { entry }: { entry: string } = $props();
</script>

{#if entry === "port"}
  <Anchor />
  <CityMark colour="blue" fare={false} choice={false} lit={false} />
{:else if entry === "railway"}
  <Track d="M-21 0H21" />
{:else if entry === "tokens"}
  <Token count={2} />
{:else if entry === "nurse"}
  <Lamp seat={1} />
{:else}
  <Arrow from={[-21, 3]} to={[20, 3]} colour="red" gap={0} />
{/if}
