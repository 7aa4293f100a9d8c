<!-- How near the game came to each way of losing it. -->
<script lang="ts">
  import type { Session } from "$lib/session/types";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import type { Recap } from "./types";

  const { session, margins }: { session: Session; margins: Recap["margins"] } = $props();

  /** With no more than this share left, it was a near thing. */
  const NEAR = 0.25;
</script>

{#each margins as { kind, left, of, colour } (kind)}
  <div class={["margin", { near: left / of <= NEAR }]} data-margin={kind}>
    <span>
      {session.t(`recap-margin-${kind}`)}
      {#if colour}
        <span role="img" aria-label={session.name("colour", colour)}><Disease {colour} size={11} /></span>
      {/if}
    </span>
    <b>{left}</b>
    <div class="gauge" style:--spaces={of}><i style:width="{(left / of) * 100}%"></i></div>
  </div>
{/each}

<style>
  .margin {
    --level: var(--good);
    display: grid;
    grid-template-columns: 1fr auto;
    margin-top: 4px;
    font-size: 0.95rem;
    line-height: 1.25;
  }
  .near {
    --level: var(--danger);
  }
  b {
    color: var(--level);
  }
  .gauge {
    position: relative;
    grid-column: span 2;
    height: 7px;
    background: var(--rule);
  }
  i {
    display: block;
    height: 100%;
    background: var(--level);
  }
  /* Cuts it into its spaces. */
  .gauge::after {
    position: absolute;
    inset: 0;
    background:
      linear-gradient(270deg, var(--paper-raised) 2px, transparent 0) 0 / calc(100% / var(--spaces));
    content: "";
  }
</style>
