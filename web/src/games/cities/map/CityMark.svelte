<!-- A city's own mark, centred on the origin. -->
<script lang="ts">
  import { SHAPES } from "$lib/ui/marks/shapes";

  interface Props {
    colour: string;
    /** Its building's colour; null for a plain one. */
    building?: string | null;
    /** The actions that it takes to get here without spending a card. */
    steps?: number;
    /** It can be reached, but only for a card. */
    fare: boolean;
    /** It answers the open question. */
    choice: boolean;
    lit: boolean;
  }

  const { colour, building, steps, fare, choice, lit }: Props = $props();
</script>

<g style:--fill="var(--{colour})" style:--edge="var(--{colour}-ink)">
  {#if lit || choice}
    <circle class={{ lit, choice }} r={lit ? 20 : 14.5} />
  {:else if fare}
    <circle class="fare" r="12.5" />
  {/if}
  {#if building !== undefined}
    <path
      class="building"
      d="M-11 10.5V-5.5H-14L0-18L14-5.5H11V10.5Z"
      style:--roof="var(--{building ?? "accent"})"
    />
  {/if}
  <circle class="ring" r="7.5" />
  <path
    class="shape"
    d={SHAPES[colour]}
    transform="translate(0 {colour === "yellow" ? -0.7 : 0}) scale(3.7)"
  />
  {#if steps !== undefined}
    <g class="steps">
      <circle class="ring" r="8.8" />
      <text y="4.6">{steps}</text>
    </g>
  {/if}
</g>

<style>
  .ring {
    fill: var(--paper-raised);
    stroke: color-mix(in srgb, var(--fill) 65%, var(--edge));
    stroke-width: 1.7;
  }
  .steps,
  .fare {
    opacity: var(--reach, 1);
    transition: opacity 0.2s;
  }
  .shape {
    fill: color-mix(in srgb, var(--fill) 75%, var(--edge));
  }
  text {
    fill: var(--ink);
    font: 700 15px var(--sans);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }
  .building {
    fill: var(--roof);
    stroke: var(--paper-raised);
    stroke-width: 2.5;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .fare {
    fill: none;
    stroke: var(--ink-soft);
    stroke-width: 1.4;
    stroke-dasharray: 0.1 3.47;
    stroke-linecap: round;
  }
  .choice,
  .lit {
    fill: light-dark(#ffd75e99, #e0bb6244);
    stroke: var(--gold);
    stroke-width: 1.3;
  }
</style>
