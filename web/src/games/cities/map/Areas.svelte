<!-- The regions and links that can be chosen now. The tray offers the same to the keyboard. -->
<script lang="ts">
  import type { Desk } from "../desk.svelte";
  import { linkId, pathOf } from "./geography";

  const { desk }: { desk: Desk } = $props();

  function trace(kind: string, id: string): string {
    if (kind === "region") return `M${desk.chart.outline(id).join("L")}Z`;
    const [a, b] = id.split(":");
    return pathOf(desk.chart.links.find((link) => link.id === linkId(a, b))?.segments ?? []);
  }

  const areas = $derived([...desk.targets("region"), ...desk.targets("link")]);
</script>

{#each areas as { kind, id } (id)}
  {const offers = $derived(desk.at(kind, id))}
  {const title = $derived(offers[0]?.label ?? "")}
  <path
    class={[kind, { asked: desk.choices.length, lit: desk.preview?.target?.id === id }]}
    role="presentation"
    d={trace(kind, id)}
    data-target="{kind} {id}"
    data-move={offers.length === 1 ? offers[0].moves[0] : undefined}
    onclick={(event) => desk.choose(offers, event.currentTarget, title)}
    {...desk.tipping(() => ({ title, notes: [], offers }))}
  />
{/each}

<style>
  path {
    color: light-dark(#e3ae1c, #e0bb62);
    opacity: 0;
    cursor: pointer;
  }
  .region {
    fill: currentColor;
    stroke: var(--land);
    stroke-width: 8;
    stroke-linejoin: round;
  }
  .link {
    fill: none;
    stroke: currentColor;
    stroke-width: 14;
  }
  .asked {
    opacity: 0.35;
  }
  .lit,
  path:hover {
    opacity: 0.65;
  }
</style>
