<script lang="ts">
  import { percent, t } from "$lib/text/i18n.svelte";
  import { following, type Moment, mistakes, type Turn } from "./types";

  interface Props {
    turns: Turn[];
    moments: Moment[];
    index: number;
    outcome: string | null;
    onshow: (ply: number) => void;
  }

  let { turns, moments, index, outcome, onshow }: Props = $props();

  /** Half the slider's thumb, so that a moment on the graph lies above it. */
  const EDGE = 8;

  let width = $state(0);
  let height = $state(0);

  const x = (at: number): number => EDGE + (at / Math.max(1, moments.length - 1)) * (width - 2 * EDGE);
  const y = (chance: number): number => 5 + (1 - Math.max(0, chance)) * (height - 10);
  const place = (ply: number): number => x(moments.findIndex((each) => each.ply === ply));

  const legs = $derived(
    turns.map((turn, at) => {
      const from = place(turn.ply);
      const to = turns[at + 1] ? place(turns[at + 1].ply) : x(moments.length - 1);
      const chosen = turn.win - turn.cost;
      return {
        turn,
        from,
        to,
        middle: (from + to) / 2,
        chosen,
        next: following(turns, at, outcome) ?? chosen,
      };
    }),
  );
  const line = $derived(
    legs
      .map((leg) => `${leg.from},${y(leg.turn.win)} ${leg.middle},${y(leg.chosen)} ${leg.to},${y(leg.next)}`)
      .join(" "),
  );
  const worst = $derived(mistakes(turns));

  function onpointerdown({ offsetX }: PointerEvent): void {
    const turn = legs.findLast(({ from }) => from <= offsetX)?.turn;
    if (turn) onshow(worst.includes(turn) && turn.better ? turn.better.ply : turn.ply);
  }
</script>

<div class="axis soft" aria-hidden="true">
  <span>{percent(1)}</span><span>{percent(0)}</span>
</div>
<div class="graph" bind:clientWidth={width} bind:clientHeight={height}>
  <svg {width} {height} role="img" aria-label={t("review-graph")} {onpointerdown}>
    {#each [0, 0.5, 1] as level}
      <line class="level" x1={EDGE} x2={width - EDGE} y1={y(level)} y2={y(level)} />
    {/each}
    {#if legs.length && width}
      <polygon points="{legs[0].from},{y(0)} {line} {x(moments.length - 1)},{y(0)}" />
      <polyline points={line} />
      {#each legs.filter(({ turn }) => turn.cost >= 0.01) as { turn, from, middle, chosen }}
        <line class="cost" x1={from} y1={y(turn.win)} x2={middle} y2={y(chosen)} />
        {#if worst.includes(turn)}
          <path d="M{middle} {y(chosen)}m0-6 6 6-6 6-6-6z" />
        {/if}
      {/each}
      <line class="now" x1={x(index)} x2={x(index)} y1="0" y2={height} />
    {/if}
  </svg>
</div>

<style>
  .axis {
    display: flex;
    flex-direction: column;
    grid-area: 1 / 1;
    justify-content: space-between;
    font-size: 0.85rem;
    line-height: 1;
    text-align: right;
  }
  .graph {
    position: relative;
    grid-area: 1 / 2;
  }
  svg {
    position: absolute;
    cursor: pointer;
  }
  svg * {
    pointer-events: none;
  }
  .level {
    stroke: var(--rule);
  }
  polygon {
    fill: var(--accent);
    opacity: 0.12;
  }
  polyline {
    fill: none;
    stroke: var(--accent);
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
  .cost {
    stroke: var(--danger);
    stroke-width: 3;
    stroke-linecap: round;
  }
  path {
    fill: var(--danger);
    stroke: var(--paper-raised);
  }
  .now {
    stroke: var(--ink);
    stroke-dasharray: 2 2;
  }
  @media (max-width: 900px) {
    .axis {
      display: none;
    }
    .graph {
      grid-column: 1 / -1;
    }
  }
</style>
