<!-- One of Iberia's own entries in the map's key. -->
<script lang="ts">
  import CityMark from "../../cities/map/CityMark.svelte";
  import Anchor from "./Anchor.svelte";
  import NurseToken from "./NurseToken.svelte";
  import PatientArrow from "./PatientArrow.svelte";
  import Railway from "./Railway.svelte";
  import WaterToken from "./WaterToken.svelte";

  const { entry }: { entry: string } = $props();
</script>

{#if entry === "port"}
  <Anchor />
  <CityMark colour="blue" fare={false} choice={false} lit={false} />
{:else if entry === "railway"}
  <Railway d="M-21 0H21" />
{:else if entry === "tokens"}
  <WaterToken count={2} />
{:else if entry === "prevention"}
  <NurseToken seat={1} />
{:else}
  <PatientArrow from={[-21, 3]} to={[20, 3]} colour="red" gap={0} />
{/if}
