<!-- The rank that the score has earned, among those that it might have. -->
<script lang="ts">
  import { t, typeset } from "$lib/text/i18n.svelte";
  import type { Score } from "../types";

  const { score }: { score: Score } = $props();
</script>

{#if score.rank}
  <div data-rank>
    <svg viewBox="-70 -50 140 108" aria-hidden="true">
      {#each [1, -1] as side (side)}
        <g transform="scale({side} 1)">
          <path class="ribbon" d="M4 24L14 57L21 48L32 52L20 20Z" />
          {#each { length: 7 }, leaf}
            <path
              class="leaf"
              d="M44 0Q56-4 55-16Q44-12 44 0Q37-6 40-15Q46-9 44 0Z"
              transform="rotate({50 - leaf * 16})"
            />
          {/each}
        </g>
      {/each}
      <circle class="medal" r="34" />
      <circle class="beads" r="29.5" pathLength="44" />
      <text y="10">{score.total}</text>
    </svg>
    <p class="caption">{t("campaign-rank")}</p>
    <h3>{score.rank.title}</h3>
    <p class="citation">{typeset(score.rank.text)}</p>
    <ol>
      {#each score.ranks as { title, from, earned }, i (i)}
        <li aria-current={earned || undefined}>
          {title}<span>{from === null ? "" : t("campaign-rank-from", { points: from })}</span>
        </li>
      {/each}
    </ol>
  </div>
{/if}

<style>
  div {
    margin-bottom: 18px;
    text-align: center;
  }
  svg {
    width: 11rem;
    stroke: #3d2e10;
    stroke-linejoin: round;
    stroke-width: 0.9;
  }
  .ribbon {
    fill: #9b3043;
  }
  .leaf {
    fill: #7f9a62;
  }
  .medal {
    fill: #e2bd68;
  }
  .beads {
    fill: none;
    stroke-dasharray: 0 1;
    stroke-linecap: round;
    stroke-width: 1.8;
  }
  text {
    fill: #3d2e10;
    stroke: none;
    font: 600 30px var(--serif);
    font-variant-numeric: lining-nums;
    text-anchor: middle;
  }
  h3 {
    color: var(--accent);
    font-size: 1.8rem;
  }
  .citation {
    font: italic 500 1.1rem / 1.25 var(--serif);
  }
  ol {
    margin: 10px 0 0;
    padding: 0;
  }
  li {
    display: flex;
    gap: 8px;
    justify-content: space-between;
    padding: 2px 8px;
    color: var(--ink-soft);
    text-align: left;
  }
  [aria-current] {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
</style>
