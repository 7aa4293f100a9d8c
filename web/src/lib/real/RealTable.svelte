<!-- The companion beside the game's own table. On a phone it lies above it, and covers it while it asks. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { t } from "$lib/text/i18n.svelte";
  import Asking from "./Asking.svelte";
  import Instructions from "./Instructions.svelte";
  import { currentInstructions, instructionsOf } from "./instructions";
  import Reminders from "./Reminders.svelte";
  import type { RealSession } from "./session.svelte";
  import { keepAwake } from "./wake-lock";

  let { session }: { session: RealSession } = $props();

  /** More answers than this leave a phone room for only so many lines of instructions. */
  const MANY_ANSWERS = 16;
  const FEW_LINES = 3;
  /** And so many fit above the table. */
  const SOME_LINES = 5;
  /** Letters of an instruction, on a phone. */
  const LINE = 38;
  /** The height that is kept for the instructions, beside the answers. */
  const LEAST_TOLD = 54;

  const wide = new MediaQuery("(min-width: 1000px) and (min-height: 561px)");
  const sideways = new MediaQuery("(max-height: 560px) and (min-width: 560px)");
  const { module, question, guidance, decksOnly } = $derived(session);
  const Decks = $derived(decksOnly ? module.real?.Decks : undefined);
  const seq = $derived(session.table.seq);

  const rows = $derived.by(() => {
    const all = [...currentInstructions(session), ...instructionsOf(session, guidance.facts, "next")];
    return decksOnly ? all.filter(({ fresh, kind }) => fresh && kind !== "turn-started").slice(-2) : all;
  });
  const botDone = $derived(guidance.before[0] === "end");
  const many = $derived(Object.keys(question?.answers ?? {}).length > MANY_ANSWERS);

  /** New instructions that would not fit beside what comes next are shown alone first. */
  let read = $state(-1);
  const unread = $derived.by(() => {
    if (wide.current || decksOnly || botDone || session.boardShown || read === seq || session.view.outcome)
      return false;
    const lines = rows.reduce((sum, { fresh, text }) => sum + (fresh ? Math.ceil(text.length / LINE) : 0), 0);
    return question ? many && lines > FEW_LINES : lines > SOME_LINES;
  });
  const covering = $derived(
    decksOnly || unread || (!wide.current && !session.boardShown && Boolean(question || botDone)),
  );

  let height = $state(0);
  let reminders = $state(0);
  const room = $derived(
    sideways.current && covering ? height : height - reminders - (decksOnly ? 2 : 1) * LEAST_TOLD,
  );

  $effect(() => {
    if (seq >= 0) session.insist(false);
    if (!untrack(() => question)) session.boardShown = false;
  });
  onMount(keepAwake);
</script>

<div
  class={[
    "real",
    { covering, many, bare: decksOnly, wide: wide.current && !decksOnly, sideways: sideways.current },
  ]}
  bind:clientHeight={height}
>
  <aside class={{ questioning: question }} aria-label={t("real-title")}>
    <div class="told">
      {#if Decks}
        <Decks {session} />
      {/if}
      <!-- Above a phone's map, what is already done gives up its room. -->
      <Instructions rows={covering || wide.current ? rows : rows.filter(({ fresh }) => fresh)} />
      <div class="reminders" bind:clientHeight={reminders}><Reminders {session} /></div>
    </div>
    {#if unread}
      <button type="button" class="btn primary" data-read onclick={() => (read = seq)}>
        {t("real-done")}
      </button>
    {:else if question}
      <div class="asking" style:max-height="{room}px">
        <Asking {session} {question} {room} brief={!covering && !wide.current} />
      </div>
    {/if}
  </aside>
  <!-- A table cannot be drawn for a game whose roles are still to be told. -->
  {#if !decksOnly &&
    (session.view.prompt?.kind !== "chance" || session.view.players.every(({ role }) => role))}
    <div class="game" inert={covering && sideways.current}><module.Table {session} /></div>
  {/if}
</div>

<style>
  .real {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }
  aside,
  .told,
  .asking {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 0;
  }
  aside {
    flex: none;
    max-height: 28%;
    border-bottom: 1px solid var(--rule-strong);
    background: var(--paper-raised);
  }
  .told {
    flex: 1 1 auto;
  }
  .reminders {
    display: flex;
    flex: none;
    align-items: center;
    margin-top: auto;
  }
  .asking {
    flex: none;
    border-top: 1px solid var(--gold);
  }
  aside > .btn {
    flex: none;
    min-height: 56px;
    margin: 6px;
    font-size: 1.25rem;
  }
  .game {
    position: relative;
    display: grid;
    flex: 1 1 0;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-width: 0;
    min-height: 0;
    overflow: clip;
    isolation: isolate;
  }
  .sideways.covering .game {
    visibility: hidden;
  }
  .real:not(.covering, .wide, .sideways) aside:not(.questioning) .told > :global(section) {
    min-height: 52px;
  }
  aside.questioning {
    max-height: 50%;
  }
  /* It rises from the thumb, and leaves as much of the table in sight as it can. */
  .real.covering aside {
    position: absolute;
    z-index: 1;
    inset: auto 0 0;
    max-height: 100%;
    border-top: 3px double var(--rule-strong);
    border-bottom: 0;
    box-shadow: 0 -6px 18px -6px #0005;
  }
  .real.bare aside,
  .real.sideways.covering aside {
    top: 0;
    max-width: 46rem;
    margin: auto;
    border: 0;
    box-shadow: none;
  }
  .wide {
    flex-direction: row;
  }
  .real.wide aside {
    width: clamp(320px, 28vw, 440px);
    max-height: none;
    border-right: 3px double var(--rule-strong);
    border-bottom: 0;
  }
  .wide .reminders {
    display: block;
  }
  /* A phone on its side: what to do on the left, and the answers on the right. */
  .real.sideways.covering aside {
    flex-direction: row;
    max-width: none;
  }
  .sideways.covering .told {
    flex: 1 0 20%;
  }
  .sideways.covering .asking {
    flex: 0 1 50%;
    justify-content: center;
    border-top: 0;
    border-left: 1px solid var(--gold);
  }
  .sideways.many.covering .asking {
    flex-basis: 80%;
  }
  .sideways.covering aside > .btn {
    align-self: end;
  }
  .real.sideways:not(.covering) aside {
    max-height: 30%;
  }
  .sideways:not(.covering) .reminders {
    display: none;
  }
  .sideways:not(.covering) aside,
  .sideways:not(.covering) .asking {
    flex-direction: row;
    border-top: 0;
  }
  .sideways:not(.covering) .asking {
    max-width: 70%;
  }
</style>
