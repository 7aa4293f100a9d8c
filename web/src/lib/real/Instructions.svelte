<!-- What to do on the board, in order. What is new is large, and is scrolled to from its first line. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import type { Instruction } from "./instructions";

  let { rows }: { rows: Instruction[] } = $props();

  const GRAVE = /^(outbreak|epidemic$|biohazard$|overrun|game-ended|character-lost|supply-empty)/;
  const GLAD = /prevented|token-spent|held$|ignored|cured|eradicated|researched/;

  let scroller: HTMLElement;
  let height = $state(0);

  $effect(() => {
    if (rows.length && height)
      scroller.scrollTop = scroller.querySelector<HTMLElement>(".fresh")?.offsetTop ?? scroller.scrollHeight;
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section aria-label={t("real-instructions")} tabindex="0" bind:this={scroller} bind:clientHeight={height}>
  <ol data-instructions>
    {#each rows as { key, text, kind, colour, pieces, fresh } (key)}
      <li class={{ fresh, grave: GRAVE.test(kind), glad: GLAD.test(kind), turn: kind === "turn-started" }}>
        <span class="pieces">
          {#each { length: Math.min(3, pieces) } as _}
            <Disease colour={colour ?? ""} size={pieces > 1 ? 11 : 15} />
          {/each}
        </span>
        {text}
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    position: relative;
    min-height: 0;
    overflow-y: auto;
    outline-offset: -2px;
  }
  ol {
    margin: 0;
    padding: 2px 10px 2px 6px;
    list-style: none;
  }
  ol:empty {
    padding: 0;
  }
  li {
    display: flex;
    gap: 6px;
    align-items: center;
    padding: 2px 0;
    color: var(--ink-soft);
    font-size: 1.05rem;
    line-height: 1.1;
  }
  .fresh {
    color: var(--ink);
    font-size: 1.35rem;
    font-weight: 700;
  }
  .fresh.grave {
    color: var(--danger);
  }
  .fresh.glad {
    color: var(--good);
  }
  li.turn {
    margin-top: 4px;
    border-top: 1px solid var(--rule);
    color: var(--accent);
    font: 600 1.1rem / 1.3 var(--serif);
  }
  .pieces {
    display: flex;
    flex: 0 0 24px;
    flex-wrap: wrap-reverse;
    gap: 0 1px;
    justify-content: center;
  }
  li:not(.turn) .pieces:empty::before {
    color: var(--rule-strong);
    content: "›";
  }
</style>
