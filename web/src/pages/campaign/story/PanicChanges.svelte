<!-- Cities whose panic changes, the worst first. -->
<script lang="ts">
  import MoveRight from "@lucide/svelte/icons/move-right";
  import { t } from "$lib/text/i18n.svelte";
  import PanicMark from "../../../games/legacy/map/PanicMark.svelte";
  import { effect, name } from "../../../games/legacy/words";
  import type { Names } from "../types";

  interface Props {
    /** The story does not record what the panic was before one of its cards. */
    cities: { city: string; before?: number; after: number }[];
    names: Names;
  }

  const { cities, names }: Props = $props();
</script>

{#snippet mark(level: number, size: number)}
  <svg viewBox="-10 -10 20 20" width={size} aria-hidden="true">
    {#if level}
      <PanicMark {level} />
    {:else}
      <rect x="-7" y="-7.5" width="14" height="15" rx="2" />
    {/if}
  </svg>
{/snippet}

<ul>
  {#each cities.toSorted((a, b) => b.after - a.after) as { city: id, before, after }, i (i)}
    {const city = $derived(names.city(id))}
    {const calmer = $derived(after < (before ?? 1))}
    <li class={{ calmer }} title={after ? effect("panic", after) : undefined}>
      {#if before !== undefined}
        {@render mark(before, 19)}<MoveRight size={14} />
      {/if}
      {@render mark(after, 26)}
      <span class="sr-only">
        {before === undefined
          ? t("change-panic", { city, level: after })
          : t("campaign-panic-change", { city, before, after })}
      </span>
      <p aria-hidden="true">
        <b>{city}</b>
        <small>{calmer ? t("campaign-panic-calmer") : name("panic", after)}</small>
      </p>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.8rem, 1fr));
    gap: 6px 8px;
    margin: 0;
    padding: 0;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    line-height: 1;
  }
  li > :global(svg) {
    flex: none;
  }
  rect {
    fill: none;
    stroke: var(--rule-strong);
    stroke-dasharray: 2 2;
  }
  p {
    margin-left: 4px;
  }
  small {
    display: block;
    color: var(--ink-soft);
    font: italic 500 0.9rem / 1.1 var(--serif);
  }
  .calmer small {
    color: var(--good);
  }
</style>
