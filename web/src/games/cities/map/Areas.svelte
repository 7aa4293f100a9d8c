<!-- The regions and links that can be chosen now. The tray offers the same to the keyboard. -->
<script lang="ts">
  import { phone } from "$lib/browser/media";
  import { spendsCards } from "../offers";
  import type { MapUiState, PopupContent } from "../ui-state.svelte";
  import { linkId, type Point, pathOf } from "./geography";

  const { ui }: { ui: MapUiState } = $props();

  function trace(kind: string, id: string): string {
    if (kind === "region") return `M${ui.chart.outline(id).join("L")}Z`;
    const [a, b] = id.split(":");
    return pathOf(ui.chart.links.find((link) => link.id === linkId(a, b))?.segments ?? []);
  }

  function middle(kind: string, id: string): Point {
    if (kind === "region") return ui.chart.centre(id);
    const [a, b] = id.split(":").map((city) => ui.chart.at(city));
    return [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];
  }

  function content(kind: string, id: string): PopupContent {
    const notes = (kind === "region" && ui.config.regionNotes?.(ui.session, id)) || [];
    return {
      title: ui.session.name(kind === "link" ? "city:city" : kind, id),
      notes,
      offers: ui.at(kind, id),
    };
  }

  /** The offer that one click makes. Unasked, it spends no card, and no finger makes it by missing a city. */
  function sure(kind: string, id: string) {
    const [offer, other] = ui.at(kind, id);
    return offer && !other && (ui.choices.length || !(phone.current || spendsCards(offer))) ? offer : null;
  }

  function click(kind: string, id: string, anchor: Element): void {
    const offer = sure(kind, id);
    if (offer) ui.take(offer);
    else ui.open({ anchor, content: () => content(kind, id) });
  }

  const areas = $derived([...ui.targets("region"), ...ui.targets("link")]);
</script>

{#each areas as { kind, id } (id)}
  <!-- Without the tip's focus handlers, which would make a shape in SVG a stop for the Tab key. -->
  {const { onpointerenter, onpointerleave } = $derived(ui.tipping(() => content(kind, id)))}
  <path
    class={[kind, { asked: ui.choices.length, lit: ui.preview?.target?.id === id }]}
    role="presentation"
    d={trace(kind, id)}
    data-target="{kind} {id}"
    data-move={sure(kind, id)?.moves[0]}
    onclick={(event) => click(kind, id, event.currentTarget)}
    {onpointerenter}
    {onpointerleave}
  />
  {#if ui.choices.length}
    <!-- A region's is large enough to show round a token. -->
    {const half = $derived(kind === "region" ? 13 : 8)}
    <rect
      data-mark
      x={-half}
      y={-half}
      width={2 * half}
      height={2 * half}
      rx="2"
      transform="translate({middle(kind, id)}) rotate(45)"
    />
  {/if}
{/each}

<style>
  path {
    color: light-dark(#e3ae1c, #e0bb62);
    opacity: 0;
    cursor: pointer;
  }
  /* Gold alone is lost on yellow land, so the mark has an edge of ink. */
  rect {
    fill: #ffc61f;
    stroke: var(--ink);
    stroke-width: 2;
    pointer-events: none;
  }
  .region {
    fill: currentColor;
  }
  .link {
    fill: none;
    stroke: currentColor;
    stroke-width: 14;
  }
  .asked {
    opacity: 0.35;
  }
  .region.asked:not(.lit, :hover) {
    opacity: 0.34;
  }
  .lit,
  path:hover {
    opacity: 0.65;
  }
</style>
