<!-- Says over the map what is being played out, unless a scene's band does. -->
<script lang="ts">
  import Disease from "$lib/ui/marks/Disease.svelte";
  import type { MapUiState } from "../ui-state.svelte";

  const { ui }: { ui: MapUiState } = $props();
  const { session } = $derived(ui);

  /** These are plain on the map, and too quick to read about. */
  const UNTOLD = ["moved", "cube-placed", "cubes-removed", "station-built"];

  let shown = $state.raw<typeof session.fact>(null);
  $effect(() => {
    if (!session.animating || session.beat?.scene || session.fact?.kind === "moved") shown = null;
    else if (session.fact && !UNTOLD.includes(session.fact.kind)) shown = session.fact;
  });
  const text = $derived(shown && session.factText(shown));
  const colour = $derived(shown?.colour ?? ui.chart.cities.get(String(shown?.city ?? shown?.card))?.colour);
</script>

{#if shown && text}
  {#key shown}
    <div class="banner framed" aria-hidden="true">
      <p>
        {#if typeof colour === "string"}
          <Disease {colour} size={13} />
        {/if}
        {text}
      </p>
    </div>
  {/key}
{/if}

<style>
  .banner {
    position: absolute;
    bottom: 14px;
    left: 69%;
    width: max-content;
    max-width: 200px;
    padding: 10px 14px;
    text-align: center;
    pointer-events: none;
    translate: -50%;
    animation: post 0.18s ease-out;
  }
  p {
    font-size: 1.05rem;
    line-height: 1.15;
  }
  @media (max-width: 760px) {
    .banner {
      bottom: 64px;
      left: 50%;
    }
  }
  @keyframes post {
    from {
      opacity: 0;
      scale: 1.08;
    }
  }
</style>
