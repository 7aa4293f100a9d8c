<!-- A window on the map that pans and pinches. It fits the whole map where that leaves it legible. -->
<script lang="ts">
  import { select } from "d3-selection";
  import { zoom, zoomIdentity } from "d3-zoom";
  import { type Snippet, untrack } from "svelte";
  import type { Point } from "./geography";

  interface Props {
    width: number;
    height: number;
    /** Where a small screen starts. */
    home: Point;
    /** Layers that each fill the map's box. */
    children: Snippet;
  }

  const { width, height, home, children }: Props = $props();

  /** Pixels to a unit at which a city is a 44 px target and its name is easily read. */
  const TOUCH = 0.86;
  const LEGIBLE = matchMedia("(pointer: coarse)").matches ? TOUCH : 0.55;

  /** Room about a map that pans, so that its outermost cities can be brought clear of the caption and buttons. */
  const TOOLS = 45;
  const TALL_BAR = 100;

  let frame: HTMLDivElement;
  let frameWidth = $state(0);
  let frameHeight = $state(0);
  let transform = $state.raw(zoomIdentity);
  /** The scale at which the map was last drawn. A gesture only slides and stretches that picture, which is quick. */
  let drawn = $state(1);
  const fit = $derived(Math.min(frameWidth / width, frameHeight / height));

  const close = $derived(Math.max(TOUCH, Math.min(1.1, frameHeight / height)));

  const behaviour = zoom<HTMLDivElement, unknown>()
    .clickDistance(6)
    .filter((event) => !event.button && !event.target.closest("[data-fixed]"))
    .on("zoom", (event) => {
      transform = event.transform;
    })
    .on("end", () => {
      drawn = transform.k;
    });

  let fitted = 0;
  $effect(() => {
    if (!fit) return;
    behaviour.scaleExtent([fit, Math.max(2.2, fit * 2)]).translateExtent([
      [0, fit < LEGIBLE ? -TOOLS : 0],
      [width, height + (fit < LEGIBLE ? TOOLS : 0)],
    ]);
    untrack(() => {
      const selection = select(frame).call(behaviour).on("dblclick.zoom", null);
      const whole = fitted ? transform.k <= fitted * 1.001 : fit >= LEGIBLE;

      behaviour.scaleTo(selection, whole ? fit : fitted ? transform.k : close);
      if (!fitted) behaviour.translateTo(selection, ...home);
      fitted = fit;
    });
  });

  // When a bar above or below takes room, the middle of the view stays in the middle.
  let lastHeight = 0;
  $effect(() => {
    const grown = lastHeight && frameHeight ? frameHeight - lastHeight : 0;
    lastHeight = frameHeight || lastHeight;
    if (grown) untrack(() => recentre(grown));
  });

  /** A tall bar must not push home out of sight either. */
  function recentre(grown: number): void {
    const [, y] = transform.apply(home);
    behaviour.translateBy(select(frame), 0, grown / 2 / transform.k);
    if (grown < -TALL_BAR && y > 0 && y < frameHeight - grown) reveal(home, false);
  }

  let gliding = 0;

  /** Brings a place into view, if it is near an edge or beyond. A `central` one must be nearer the middle. */
  export function reveal(point: Point, glide: boolean, central = false): void {
    const [x, y] = transform.apply(point);
    const side = Math.min(frameWidth, frameHeight);
    const margin = central ? side * 0.4 : Math.min(80, side / 4);
    const seen = x > margin && x < frameWidth - margin && y > margin && y < frameHeight - margin;
    if (seen || transform.k <= fit * 1.001) return;
    const from = transform.invert([frameWidth / 2, frameHeight / 2]);
    const start = performance.now();
    cancelAnimationFrame(gliding);
    const step = () => {
      const eased = glide ? 1 - (1 - Math.min(1, (performance.now() - start) / 320)) ** 3 : 1;
      const [toX, toY] = from.map((value, axis) => value + (point[axis] - value) * eased);
      if (frame) behaviour.translateTo(select(frame), toX, toY);
      if (eased < 1) gliding = requestAnimationFrame(step);
    };
    step();
  }

  export function survey(): void {
    const whole = transform.k <= fit * 1.001;
    behaviour.scaleTo(select(frame), whole ? close : fit);
    if (whole) behaviour.translateTo(select(frame), ...home);
  }

  export function magnify(factor: number): void {
    behaviour.scaleBy(select(frame), factor);
  }
</script>

<div class="viewport" bind:this={frame} bind:clientWidth={frameWidth} bind:clientHeight={frameHeight}>
  <div
    class="sheet"
    style:width="{width * drawn}px"
    style:height="{height * drawn}px"
    style:transform="translate({Math.round(transform.x)}px, {Math.round(transform.y)}px) scale({transform.k /
      drawn})"
  >
    {@render children()}
  </div>
</div>

<style>
  .viewport {
    position: absolute;
    inset: 0;
    overflow: clip;
    touch-action: none;
    user-select: none;
    background: var(--sea);
  }
  .sheet {
    position: absolute;
    transform-origin: 0 0;
  }
</style>
