<!-- A patient's step, bowed so that it stands clear of the link beneath. -->
<script lang="ts">
  import type { Point } from "../../cities/map/geography";

  interface Props {
    from: Point;
    to: Point;
    colour: string;
    /** It is one of several that the player will choose among. */
    open?: boolean;
    /** It sets off an outbreak. */
    grave?: boolean;
    /** The room to leave at each end. */
    gap?: number;
  }

  const { from, to, colour, open = false, grave = false, gap = 15 }: Props = $props();

  const { start, bend, end, angle } = $derived.by(() => {
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    // Upwards: names and cubes mostly lie below their cities.
    const bow = (dx < 0 ? -1 : 1) * 0.2;
    const bend: Point = [from[0] + dx / 2 + dy * bow, from[1] + dy / 2 - dx * bow];
    const inset = ([x, y]: Point): Point => {
      const share = gap / Math.hypot(bend[0] - x, bend[1] - y);
      return [x + (bend[0] - x) * share, y + (bend[1] - y) * share];
    };
    const angle = (Math.atan2(to[1] - bend[1], to[0] - bend[0]) * 180) / Math.PI;
    return { start: inset(from), bend, end: inset(to), angle };
  });
</script>

<g style:--fill="var(--{colour})" style:--edge="var(--{colour}-ink)">
  <path class="casing" d="M{start}Q{bend} {end}" />
  <path class={["line", { open }]} d="M{start}Q{bend} {end}" />
  <path class="head" d="M3 0L-9-6L-6.5 0L-9 6Z" transform="translate({end}) rotate({angle})" />
  {#if grave}
    <g transform="translate({[0, 1].map((axis) => (start[axis] + 2 * bend[axis] + end[axis]) / 4)})">
      <circle r="7.5" />
      <text y="4.6">!</text>
    </g>
  {/if}
</g>

<style>
  .casing,
  .line {
    fill: none;
  }
  .casing {
    stroke: var(--paper-raised);
    stroke-width: 6;
    stroke-linecap: round;
  }
  .line {
    stroke: color-mix(in srgb, var(--fill) 65%, var(--edge));
    stroke-width: 3;
  }
  .open {
    stroke-dasharray: 4 3;
  }
  .head,
  circle {
    fill: color-mix(in srgb, var(--fill) 65%, var(--edge));
    stroke: var(--paper-raised);
    stroke-width: 2;
    paint-order: stroke;
  }
  circle {
    fill: var(--danger);
  }
  text {
    fill: var(--paper-raised);
    font: 700 15px var(--sans);
    text-anchor: middle;
  }
</style>
