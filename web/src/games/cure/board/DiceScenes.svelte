<!-- The band of a great moment, over the tray. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { isOneOf, shownSoFar } from "$lib/session/scenes";
  import SceneBand, { prepareScenes } from "$lib/table/scenes/SceneBand.svelte";
  import { carried } from "../facts";
  import type { CureSession } from "../types";

  const { session }: { session: CureSession } = $props();
  const { beat, board, view } = $derived(session);

  const steps = $derived(
    ["dice-drawn", "die-landed"]
      .map((kind) => (beat ? shownSoFar(beat) : []).filter(isOneOf(kind)).flatMap(carried).length)
      .filter(Boolean)
      .map((count) => session.t("scene-dice", { count })),
  );

  onMount(prepareScenes);
</script>

{#if beat?.scene}
  <div>
    <SceneBand
      {session}
      {beat}
      {steps}
      limit={board.limits.outbreaks}
      left={board.infection_track.last - view.track}
    />
  </div>
{/if}

<style>
  div {
    position: relative;
    grid-area: tray;
    pointer-events: none;
  }
  /* On its side, a phone's tray is tall, and its dice can stay in sight. */
  @media (max-height: 560px) and (min-width: 560px) {
    div {
      align-self: end;
    }
  }
</style>
