<!-- Each disease: whether it is cured, and how many cubes are left in its supply. -->
<script lang="ts">
  import { SHAPES } from "$lib/ui/marks/shapes";
  import { colourButton } from "../popups";
  import type { MapUiState } from "../ui-state.svelte";

  const { ui }: { ui: MapUiState } = $props();
  const { session, view } = $derived(ui);

  const LOW = 5;
  const statusOf = (colour: string) =>
    view.eradicated?.includes(colour) ? "eradicated" : ui.cured.includes(colour) ? "cured" : "active";
</script>

<div style:--columns={ui.colours.length > 4 ? 3 : ui.colours.length}>
  {#each ui.colours as colour (colour)}
    {const status = $derived(statusOf(colour))}
    {const count = $derived(view.supply[colour])}
    {const help = $derived(session.t("map-supply-help", { count, colourId: colour }))}
    <button
      type="button"
      class={status}
      data-disease={colour}
      {...colourButton(ui, colour)}
      title={help}
      style:--fill="var(--{colour})"
      style:--edge="var(--{colour}-ink)"
    >
      <span class="sr-only">{help}</span>
      <span class="count" aria-hidden="true">
        <svg viewBox="-1.1 -1.1 2.2 2.2" aria-hidden="true">
          <path class="shape" d={SHAPES[colour]} />
          {#if status !== "active"}
            <path class="tick" d="M-.45.1l.35.4L.9-.8" />
          {/if}
        </svg>
        <b class={{ low: count <= LOW }}>{count}</b>
      </span>
      <span class="status">{session.t(`map-status-${status}`)}</span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), 1fr);
    gap: 4px;
  }
  button {
    position: relative;
    display: grid;
    place-content: center;
    justify-items: center;
    min-height: 44px;
    padding: 4px 0 2px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--paper-raised);
    cursor: help;
  }
  button:not(.active) {
    border-color: var(--good);
    background: color-mix(in srgb, var(--good) 11%, var(--paper-raised));
  }
  .count {
    display: flex;
    gap: 5px;
    align-items: center;
  }
  svg {
    width: 17px;
    overflow: visible;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .shape {
    fill: var(--fill);
    stroke: var(--edge);
    stroke-width: 0.12;
  }
  .cured .shape {
    fill-opacity: 0.3;
  }
  .eradicated .shape {
    fill: none;
  }
  .tick {
    fill: none;
    stroke: var(--good);
    stroke-width: 0.3;
  }
  b {
    font-size: 1.25rem;
    line-height: 1;
  }
  .low {
    color: var(--danger);
    text-decoration-line: underline;
    text-decoration-style: wavy;
    text-decoration-thickness: 1px;
  }
  .status {
    color: var(--ink-soft);
    font-size: 0.82rem;
    line-height: 1.1;
  }
  button:not(.active) .status {
    color: var(--good);
    font-weight: 700;
  }
</style>
