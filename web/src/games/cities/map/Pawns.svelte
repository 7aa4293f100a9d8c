<script lang="ts">
  import type { Chart } from "./geography";
  import Pin from "./Pin.svelte";

  interface Props {
    chart: Chart;
    /** Each seat's city. */
    places: (string | null)[];
    /** The pawn that is about to move. */
    active: number | null;
    live: (seat: number) => boolean;
    onclick: (seat: number, event: MouseEvent) => void;
  }

  const { chart, places, active, live, onclick }: Props = $props();

  const pawns = $derived(
    places.flatMap((city, seat) => {
      if (!city) return [];
      const company = places.flatMap((other, i) => (other === city ? [i] : []));
      const spacing = company.length > 3 ? 13 : 18;
      const shift = (company.indexOf(seat) - (company.length - 1) / 2) * spacing;
      const [x, y] = chart.at(city);
      const rise = 24 - Math.abs(shift) / 7;
      return [{ seat, city, x: x + shift, y: y - rise, tilt: (Math.atan2(shift, rise) * 180) / Math.PI }];
    }),
  );
</script>

{#each pawns as { seat, city, x, y, tilt } (seat)}
  <g
    class={["pawn", { live: live(seat) }]}
    role="presentation"
    data-pawn={seat}
    data-at={city}
    style:translate="{x}px {y}px"
    onclick={(event) => onclick(seat, event)}
  >
    {#if seat === active}
      <circle r="13" style:--seat="var(--seat-{seat})" />
    {/if}
    <Pin {seat} {tilt} />
  </g>
{/each}

<style>
  .pawn {
    pointer-events: none;
    transition: translate 0.2s ease-in-out;
  }
  @media not (pointer: coarse) {
    .live {
      cursor: pointer;
      pointer-events: auto;
    }
  }
  circle {
    fill: color-mix(in srgb, var(--seat) 25%, transparent);
    stroke: var(--seat);
    stroke-width: 1.3;
  }
</style>
