<!-- How near a hand is to each cure that is still wanted. -->
<script lang="ts">
  import Disease from "$lib/ui/marks/Disease.svelte";
  import type { MapUiState } from "../ui-state.svelte";

  const { ui, seat }: { ui: MapUiState; seat: number } = $props();

  const cures = $derived.by(() => {
    const { hand, cure_needs: needs = {}, cure_progress: unusual = {} } = ui.view.players[seat];
    if (typeof hand === "number") return [];
    return ui.colours
      .filter((colour) => !ui.cured.includes(colour))
      .filter((colour) => colour in unusual || (needs[colour] && ui.hasCities(colour)))
      .map((colour) => ({
        colour,
        held: hand.filter((card) => ui.chart.cities.get(card)?.colour === colour).length,
        needed: needs[colour],
        ...(unusual[colour] as object | undefined),
      }));
  });
</script>

<span class="cures">
  {#each cures as { colour, held, needed } (colour)}
    {const label = $derived(ui.session.t("map-progress", { colourId: colour, held, needed }))}
    <span
      class={{ ready: held >= needed, none: !held }}
      role="img"
      aria-label={label}
      title={label}
      data-progress={colour}
    >
      <Disease {colour} size={9} />{held}/{needed}
    </span>
  {/each}
</span>

<style>
  .cures {
    display: flex;
    flex: none;
    font-size: 0.84rem;
    font-weight: 700;
  }
  .cures span {
    display: inline-flex;
    gap: 1px;
    align-items: center;
    padding: 0 2px;
    border-radius: 9px;
  }
  .none {
    color: var(--ink-soft);
    font-weight: 500;
  }
  .ready {
    outline: 1.5px solid var(--good);
    background: color-mix(in srgb, var(--good) 14%, transparent);
  }
</style>
