<!-- A ring round the thing to click. It follows the thing as the map moves, and lets clicks through. -->
<script lang="ts">
  import { findTarget } from "./targets";

  const { selectors }: { selectors: string[] } = $props();

  const EVERY = 120;
  const MARGIN = 6;

  function track(ring: HTMLElement): () => void {
    let last: Element | undefined;
    const timer = setInterval(() => {
      const target = findTarget(selectors);
      // Shown anew for each target, so that it lies above a menu or a dialog that has just opened.
      if (target !== last) ring.togglePopover(false);
      last = target;
      if (!target) return;
      const box = target.getBoundingClientRect();
      // A long railway or a wide region is marked at its middle, and a city's name is left clear.
      const size = target instanceof SVGPathElement ? 32 : target.matches("[data-city] .mark") ? 14 : 0;
      const [width, height] = [size || box.width, size || box.height];
      ring.style.width = `${width + 2 * MARGIN}px`;
      ring.style.height = `${height + 2 * MARGIN}px`;
      ring.style.left = `${box.x + (box.width - width) / 2 - MARGIN}px`;
      ring.style.top = `${box.y + (box.height - height) / 2 - MARGIN}px`;
      const round = target instanceof SVGElement || getComputedStyle(target).borderRadius === "50%";
      ring.style.borderRadius = round ? "50vmax" : "9px";
      ring.togglePopover(true);
    }, EVERY);
    return () => {
      clearInterval(timer);
      if (ring.isConnected) ring.togglePopover(false);
    };
  }
</script>

<div popover="manual" data-pointer {@attach track}></div>

<style>
  div {
    inset: auto;
    margin: 0;
    padding: 0;
    overflow: visible;
    border: 3px solid var(--ink);
    background: none;
    box-shadow:
      0 0 0 3px #ffcf3f,
      0 0 14px 5px #ffcf3f99;
    pointer-events: none;
  }
  :global(:root:not([data-still])) div {
    animation: beckon 0.7s 6 alternate ease-in-out;
  }
  @keyframes beckon {
    to {
      scale: 1.12;
    }
  }
</style>
