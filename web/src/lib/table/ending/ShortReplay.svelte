<!-- The whole game in a few seconds, on a small board. -->
<script lang="ts">
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import { type Snippet, untrack } from "svelte";
  import { settings } from "$lib/settings.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import { drawMoment, paletteAt } from "./drawing";
  import type { Frame, Sketch } from "./types";

  const { sketch, frames, children }: { sketch: Sketch; frames: Frame[]; children: Snippet } = $props();

  /** Milliseconds, for a turn and at most for the game. */
  const [TURN, WHOLE] = [550, 8000];

  const last = $derived(frames.length - 1);
  let playing = $state(!settings.still);
  let at = $state(untrack(() => (playing ? 0 : last)));
  const whole = $derived(Math.floor(at));
  const caption = $derived(whole === last ? t("recap-last") : t("recap-turn", { turn: frames[whole].turn }));

  $effect(() => {
    if (!playing) return;
    const [from, start] = [untrack(() => (at < last ? at : 0)), performance.now()];
    let request = requestAnimationFrame(function step() {
      at = Math.min(last, from + (performance.now() - start) / Math.min(TURN, WHOLE / last));
      playing = at < last;
      if (playing) request = requestAnimationFrame(step);
    });
    return () => cancelAnimationFrame(request);
  });

  function penOf(canvas: HTMLCanvasElement): CanvasRenderingContext2D {
    const scale = Math.min(1, (canvas.clientWidth * devicePixelRatio) / sketch.width) || 1;
    Object.assign(canvas, { width: sketch.width * scale, height: sketch.height * scale });
    const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
    pen.scale(scale, scale);
    return pen;
  }

  const paintBoard = (canvas: HTMLCanvasElement): void =>
    sketch.paint(penOf(canvas), paletteAt(canvas.parentElement as Element));

  function paintPieces(canvas: HTMLCanvasElement): void {
    const [pen, palette] = [penOf(canvas), paletteAt(canvas.parentElement as Element)];
    $effect(() => {
      pen.clearRect(0, 0, sketch.width, sketch.height);
      drawMoment(pen, sketch, palette, frames, settings.still ? whole : at);
    });
  }
</script>

<div
  class="board"
  role="img"
  aria-label={t("recap-replay")}
  style:aspect-ratio={sketch.width / sketch.height}
>
  <canvas {@attach paintBoard}></canvas>
  <canvas {@attach paintPieces}></canvas>
  <span class="turn">{caption}</span>
</div>
<div class="controls" data-repeat>
  <button
    type="button"
    class="btn quiet icon"
    aria-label={t(playing ? "solve-pause" : "solve-play")}
    onclick={() => (playing = !playing)}
  >
    {#if playing}
      <Pause size={18} />
    {:else}
      <Play size={18} />
    {/if}
  </button>
  <div class="line">
    <input
      type="range"
      max={last}
      value={whole}
      aria-label={t("recap-replay")}
      aria-valuetext={caption}
      oninput={({ currentTarget }) => {
        playing = false;
        at = currentTarget.valueAsNumber;
      }}
    >
    {#each frames.slice(1) as { epidemics, cured }, index}
      <span class="marks" style:left="calc(8px + (100% - 16px) * {(index + 1) / last})">
        {#if epidemics}
          <i></i>
        {/if}
        {#each cured.filter((colour) => !frames[index].cured.includes(colour)) as colour (colour)}
          <Disease {colour} size={10} />
        {/each}
      </span>
    {/each}
  </div>
  {@render children()}
</div>

<style>
  .board {
    position: relative;
    outline: 1px solid var(--rule-strong);
  }
  canvas {
    position: absolute;
    width: 100%;
    height: 100%;
  }
  .turn {
    position: absolute;
    bottom: 0;
    padding: 0 8px;
    background: var(--paper-raised);
    font: italic 600 1rem / 1.4 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .controls {
    display: flex;
    gap: 4px;
    align-items: center;
  }
  .line {
    position: relative;
    flex: 1;
  }
  input {
    display: block;
    width: 100%;
    height: 44px;
    margin: 0;
    accent-color: var(--tone);
  }
  .marks {
    position: absolute;
    top: 3px;
    display: flex;
    pointer-events: none;
    translate: -50%;
  }
  i {
    width: 2px;
    height: 10px;
    background: var(--danger);
  }
</style>
