<script lang="ts">
  import Biohazard from "@lucide/svelte/icons/biohazard";
  import FlaskConical from "@lucide/svelte/icons/flask-conical";
  import { percent, t } from "$lib/text/i18n.svelte";
  import { SHAPES } from "$lib/ui/marks/shapes";
  import { type Analysis, indexOf, isFaulty, type Moment, mistakes } from "./types";

  interface Props {
    analysis: Analysis;
    moments: Moment[];
    index: number;
    onshow: (ply: number) => void;
  }

  let { analysis, moments, index, onshow }: Props = $props();

  /** Room for the axes and the marks, in pixels. */
  const [LEFT, RIGHT, TOP, BOTTOM] = [38, 18, 24, 16];

  let width = $state(0);
  let height = $state(0);

  const turns = $derived(analysis.turns);
  const x = (at: number): number => LEFT + (at / Math.max(1, moments.length - 1)) * (width - LEFT - RIGHT);
  const y = (chance: number): number => TOP + (1 - Math.max(0, chance)) * (height - TOP - BOTTOM);
  const place = (ply: number): number => x(indexOf(moments, ply));

  const legs = $derived(
    turns.map((turn, at) => {
      const from = place(turn.ply);
      const to = turns[at + 1] ? place(turns[at + 1].ply) : x(moments.length - 1);
      const chosen = turn.win - turn.cost;
      return { turn, from, to, middle: (from + to) / 2, chosen, next: chosen + (turn.luck ?? 0) };
    }),
  );
  const line = $derived(
    legs
      .map((leg) => `${leg.from},${y(leg.turn.win)} ${leg.middle},${y(leg.chosen)} ${leg.to},${y(leg.next)}`)
      .join(" "),
  );
  const worst = $derived(mistakes(turns));
  const numberedEvery = $derived(Math.ceil((turns.length * 34) / Math.max(1, width)));

  /** Marks that fall together stand side by side. */
  const marks = $derived.by(() => {
    let edge = width + 6;
    return [...analysis.marks].reverse().map((mark) => {
      const at = place(mark.ply);
      edge = Math.min(at, edge - (mark.colour ? 26 : 19));
      return { ...mark, at, icon: edge };
    });
  });

  function onclick({ offsetX }: MouseEvent): void {
    const turn = (legs.findLast(({ from }) => from <= offsetX) ?? legs[0])?.turn;
    if (turn) onshow(isFaulty(turn) ? turn.better.ply : turn.ply);
  }
</script>

<div class="graph" bind:clientWidth={width} bind:clientHeight={height}>
  <!-- svelte-ignore a11y_click_events_have_key_events, a11y_no_noninteractive_element_interactions (the slider has the keys) -->
  <!-- biome-ignore lint/a11y/useKeyWithClickEvents: the slider has the keys -->
  <svg {width} {height} role="img" aria-label={t("review-graph")} {onclick}>
    {#if legs.length && width}
      {#each [0, 0.5, 1] as level}
        <line class="level" x1={LEFT} x2={width - RIGHT} y1={y(level)} y2={y(level)} />
        <text class="scale" x={LEFT - 5} y={y(level) + 4}>{percent(level)}</text>
      {/each}
      {#each legs.filter(({ turn }) => turn.turn % numberedEvery === 0) as { turn, middle }}
        <text x={middle} y={height - 2}>{turn.turn}</text>
      {/each}
      <polygon points="{legs[0].from},{y(0)} {line} {x(moments.length - 1)},{y(0)}" />
      {#each marks as { kind, colour, at, icon }}
        <g data-mark={kind} style:color={colour ? `var(--${colour}-ink)` : "var(--good)"}>
          <line class={kind} x1={at} x2={at} y1={TOP - 3} y2={y(0)} />
          {#if colour}
            <FlaskConical size={17} x={icon - 11} y={2} />
            <path
              d={SHAPES[colour]}
              transform="translate({icon + 9} 8) scale(4)"
              style:fill="var(--{colour})"
            />
          {:else}
            <Biohazard size={17} x={icon - 8.5} y={2} />
          {/if}
        </g>
      {/each}
      <polyline points={line} />
      {#each legs.filter(({ turn }) => turn.cost >= 0.01) as { turn, from, middle, chosen }}
        <line class="cost" x1={from} y1={y(turn.win)} x2={middle} y2={y(chosen)} />
        {#if worst.some((each) => each === turn)}
          <path class="mistake" d="M{middle} {y(chosen)}m0-6 6 6-6 6-6-6z" />
        {/if}
      {/each}
      <line class="now" x1={x(index)} x2={x(index)} y1={TOP - 3} y2={y(0) + 3} />
    {/if}
  </svg>
</div>

<style>
  .graph {
    position: relative;
    height: 100%;
  }
  svg {
    position: absolute;
    cursor: pointer;
  }
  svg > :global(*) {
    pointer-events: none;
  }
  text {
    fill: var(--ink-soft);
    font-size: 0.8rem;
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }
  .scale {
    text-anchor: end;
  }
  .level {
    stroke: var(--rule);
  }
  .epidemic,
  .cure {
    stroke: currentColor;
    opacity: 0.55;
  }
  .epidemic {
    stroke-dasharray: 3 3;
  }
  polygon {
    fill: var(--accent);
    opacity: 0.12;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .cost {
    stroke: var(--danger);
    stroke-width: 3.5;
    stroke-linecap: round;
  }
  .mistake {
    fill: var(--danger);
    stroke: var(--paper-raised);
  }
  .now {
    stroke: var(--ink);
    stroke-width: 2;
  }
</style>
