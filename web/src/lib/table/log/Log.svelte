<script lang="ts">
  import type { Fact, LogLine, Session } from "$lib/session/types";
  import { t } from "$lib/text/i18n.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import { rowsOf } from "./rows";

  interface Props {
    session: Pick<Session, "log" | "factText" | "highlight">;
    /** A part of the log to show instead, from its first line. */
    lines?: LogLine[];
  }

  let { session, lines }: Props = $props();

  const GRAVE = /outbreak|^epidemic$|game-ended/;
  const GLAD = /cured|eradicated|researched/;

  let scroller: HTMLElement;
  let following = true;

  function tone(fact: Fact): string {
    if (fact.kind === "turn-started") return "turn";
    if (GLAD.test(fact.kind) || fact.outcome === "won") return "glad";
    return GRAVE.test(fact.kind) ? "grave" : "";
  }

  function place(fact: Fact): string | null {
    const found = fact.city ?? fact.region ?? fact.card ?? fact.to;
    return found == null ? null : String(found);
  }

  /** A scroll can arrive after the log has left the page, when `scroller` is unbound. */
  function onscroll({ currentTarget: log }: { currentTarget: HTMLElement }): void {
    following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  }

  function follow(): void {
    if (scroller && !lines && following) scroller.scrollTop = scroller.scrollHeight;
  }

  $effect(() => {
    if (session.log.length) follow();
  });

  $effect(() => {
    const observer = new ResizeObserver(follow);
    // The lines too, which grow when a font arrives.
    for (const part of [scroller, ...scroller.children]) observer.observe(part);
    return () => observer.disconnect();
  });
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section
  class={["log", { part: lines }]}
  aria-label={lines ? t("log-part") : t("log-title")}
  tabindex="0"
  bind:this={scroller}
  {onscroll}
>
  <ol>
    {#each rowsOf(lines ?? session.log) as { line, cubes, times } (line.id)}
      {const fact = $derived(line.fact)}
      {const text = $derived(session.factText(fact))}
      {#if text}
        <li
          class={tone(fact)}
          style:--seat="var(--seat-{line.turn ?? 0})"
          onpointerenter={() => (session.highlight = place(fact))}
          onpointerleave={() => (session.highlight = null)}
        >
          {#if typeof fact.colour === "string"}
            <span class="mark"><Disease colour={fact.colour} size={9} /></span>
          {/if}
          {text}
          {#if times > 1}
            <b>×{times}</b>
          {/if}
          {#each cubes as cube (cube.id)}
            <span class="cube" role="img" aria-label={session.factText(cube.fact)}
              ><Disease colour={String(cube.fact.colour)} size={10} /></span
            >
          {/each}
        </li>
      {/if}
    {/each}
  </ol>
</section>

<style>
  .log {
    position: relative;
    flex: 1;
    height: 100%;
    min-height: 0;
    overflow-y: auto;
    outline-offset: -2px;
    font-size: 0.9rem;
    line-height: 1.2;
  }
  .log:not(.part) {
    anchor-name: --log;
  }
  .part {
    flex: auto;
  }
  ol {
    margin: 0;
    padding: 4px 0;
    list-style: none;
  }
  li {
    position: relative;
    padding: 1.5px 8px 1.5px 22px;
    overflow-wrap: anywhere;
  }
  li:hover {
    background: var(--paper-sunk);
  }
  .cube {
    margin-left: 2px;
  }
  .mark {
    position: absolute;
    left: 8px;
  }
  .turn {
    display: flex;
    gap: 8px;
    align-items: center;
    margin-top: 5px;
    padding-left: 8px;
    color: var(--seat);
    font: italic 1rem var(--serif);
  }
  .turn::after {
    flex: 1;
    border-top: 1px solid var(--rule);
    content: "";
  }
  .grave {
    color: var(--danger);
    font-weight: 700;
  }
  .glad {
    color: var(--good);
    font-weight: 700;
  }
</style>
