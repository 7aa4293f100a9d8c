<!-- A table with no room behind it, such as a review's or a puzzle's, between a bar and a foot. -->
<script lang="ts">
  import ArrowLeft from "@lucide/svelte/icons/arrow-left";
  import type { Snippet } from "svelte";
  import { phone } from "$lib/browser/media";
  import { tableHouseLines } from "$lib/game/house";
  import type { BaseSession } from "$lib/session/base.svelte";

  interface Props {
    session: BaseSession;
    title: string;
    back: string;
    backLabel: string;
    bar: Snippet;
    /** A column at the right. */
    beside?: Snippet;
    /** Covers the table. */
    instead?: Snippet;
    children: Snippet;
  }

  let { session, title, back, backLabel, bar, beside, instead, children }: Props = $props();
  const house = $derived(tableHouseLines(session.game, session.board));
</script>

<svelte:head><title>{title} · Lazaretto</title></svelte:head>

<div class="screen" data-game={session.game} data-house-lines={JSON.stringify(house)} data-repeat>
  <header>
    <a class="btn quiet icon" href={back} aria-label={backLabel} title={backLabel}><ArrowLeft size={20} /></a>
    <h1 class={{ "sr-only": phone.current }}>{title}</h1>
    {@render bar()}
  </header>
  <main>
    {#key session}
      <div class="table" style:visibility={instead && "hidden"} inert={!!instead}>
        <session.module.Table {session} />
      </div>
    {/key}
    {#if instead}
      <div class="instead">{@render instead()}</div>
    {/if}
  </main>
  {#if beside}
    <div class="beside">{@render beside()}</div>
  {/if}
  <footer>{@render children()}</footer>
</div>

<style>
  .screen {
    position: fixed;
    inset: 0;
    display: grid;
    grid-template: 52px minmax(0, 1fr) auto / minmax(0, 1fr) auto;
    background: var(--paper);
    color: var(--ink);
  }
  header {
    display: flex;
    grid-column: 1 / -1;
    gap: 8px;
    align-items: center;
    padding: 0 8px 0 6px;
    border-bottom: 3px double var(--rule-strong);
    background: var(--paper-raised);
  }
  h1 {
    padding-right: 14px;
    border-right: 1px solid var(--rule);
    font-size: 1.1rem;
    letter-spacing: 0.12em;
    text-transform: uppercase;
    white-space: nowrap;
  }
  main {
    position: relative;
  }
  .table {
    position: absolute;
    inset: 0;
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    overflow: clip;
    isolation: isolate;
  }
  .instead {
    position: absolute;
    inset: 0;
  }
  .beside {
    grid-area: 2 / 2 / span 2;
    width: clamp(20rem, 24vw, 28rem);
    min-height: 0;
    border-left: 3px double var(--rule-strong);
  }
  footer {
    grid-column: 1;
    border-top: 3px double var(--rule-strong);
    background: var(--paper-raised);
  }
</style>
