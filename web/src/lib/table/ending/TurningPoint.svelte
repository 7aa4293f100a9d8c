<!-- The turn in which the chance of winning moved most. The analysis takes a while, so nothing waits for it. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "$lib/api/client";
  import type { Schemas } from "$lib/api/types";
  import { percent, t } from "$lib/text/i18n.svelte";

  const { table }: { table: string } = $props();

  /** Milliseconds. Those who go straight on cost the server no analysis. */
  const LINGER = 1500;
  /** A smaller change of the chance decided nothing. */
  const TELLING = 0.05;

  /** Null if there is none to be had. */
  let analysis = $state.raw<Schemas["Analysis"] | null>();
  onMount(() => {
    const timer = setTimeout(async () => {
      analysis = await api<Schemas["Analysis"]>("POST", `/tables/${table}/analysis`).catch(() => null);
    }, LINGER);
    return () => clearTimeout(timer);
  });

  const turned = $derived(analysis?.summary?.turned);
  const chances = $derived([...(analysis?.turns.map(({ win }) => win) ?? []), analysis?.summary?.end ?? 0]);
  const index = $derived(analysis?.turns.findIndex(({ turn }) => turn === turned?.turn) ?? 0);
  const points = $derived(chances.map((win, turn) => `${turn / (chances.length - 1)} ${1 - win}`));
</script>

{#if analysis === undefined || turned}
  <section>
    <h3 class="caption">{t("recap-turning")}</h3>
    {#if turned}
      {const telling = $derived(Math.abs(turned.change) >= TELLING)}
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
        <path class="area" d="M0 1L{points.join("L")}V1z" />
        <path d="M{points.join("L")}" />
        {#if telling}
          <path class="turn" d="M{points[index]}L{points[index + 1]}" />
        {/if}
      </svg>
      {#if telling}
        <a href="#/review/{table}/{turned.ply}" data-turned={turned.turn}>
          {t("recap-turned", { ...turned, from: percent(chances[index]), to: percent(chances[index + 1]) })}
        </a>
      {:else}
        <p>{t("recap-even")}</p>
      {/if}
    {:else}
      <p class="soft">{t("recap-weighing")}</p>
    {/if}
  </section>
{/if}

<style>
  section {
    min-height: 104px;
    margin-top: 14px;
    line-height: 1.15;
  }
  svg {
    display: block;
    width: 100%;
    height: 40px;
    margin: 6px 0;
    overflow: visible;
    border-bottom: 1px solid var(--rule-strong);
  }
  path {
    fill: none;
    stroke: var(--ink-soft);
    stroke-width: 1.2;
    stroke-linecap: round;
    vector-effect: non-scaling-stroke;
  }
  .area {
    fill: var(--rule);
    fill-opacity: 0.5;
    stroke: none;
  }
  .turn {
    stroke: var(--tone);
    stroke-width: 4;
  }
  a {
    color: inherit;
    text-decoration-color: var(--rule-strong);
  }
  .soft {
    margin-top: 6px;
    font-style: italic;
  }
</style>
