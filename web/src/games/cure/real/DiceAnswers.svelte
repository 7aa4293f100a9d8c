<!-- Dice are told by their faces. One that is drawn and rolled at once is a single tap, in its colour's row. -->
<script lang="ts">
  import { untrack } from "svelte";
  import type { RealSession } from "$lib/real/session.svelte";
  import type { Question } from "$lib/real/types";
  import { t } from "$lib/text/i18n.svelte";
  import { inDisplayOrder } from "$lib/ui/marks/shapes";
  import Die from "../pieces/Die.svelte";
  import Face from "../pieces/Face.svelte";
  import type { CureBox } from "../types";
  import { faceName } from "../words";

  const { session, question }: { session: RealSession; question: Question } = $props();

  const box = $derived(session.board as CureBox);
  const disabled = $derived(session.guidance.thinking);
  const answers = $derived(
    [...session.offered].sort((a, b) => (question.answers[b] ?? 0) - (question.answers[a] ?? 0)),
  );
  const colour = $derived(String(question.colour));
  const facesOf = (colour: string): string[] =>
    question.next[colour] ?? [...new Set(box.infection_dice[colour])].map(String);
  const dieName = (colour: string, pips: string): string =>
    t("ui-pair", { a: session.name("colour", colour), b: session.name("pips", pips) });

  /** Faces that were given with their colours. The game asks for them only once all the dice are drawn. */
  let rolled = $state.raw<{ colour: string; pips: string }[]>([]);
  let ply = untrack(() => session.table.ply);

  /** Where each die is asked for whole, as in the set-up, the answers so far are colours and faces in turn. */
  const soFar = $derived(
    Object.keys(question.next).length
      ? question.told.flatMap((colour, at, told) => (at % 2 ? [] : { colour, pips: told[at + 1] }))
      : rolled,
  );

  function drawn(colour: string, pips: string): void {
    if (!question.next[colour]) rolled = [...rolled, { colour, pips }];
    session.tellInTurn(question.next[colour] ? [colour, pips] : [colour]);
  }

  $effect(() => {
    const now = session.table.ply;
    if (now < ply) rolled = untrack(() => rolled.slice(0, -1));
    if (question.of === "face") rolled = [];
    ply = now;
  });

  $effect(() => {
    if (question.of !== "pips" || disabled || session.busy || session.animating) return;
    const asked = colour;
    untrack(() => {
      const die = rolled.find((one) => one.colour === asked);
      rolled = rolled.filter((one) => one !== die);
      if (die) session.tellInTurn([die.pips]);
    });
  });
</script>

<div class="dice" style:--seat="var(--seat-{session.view.turn})" data-repeat>
  {#if question.of === "colour"}
    {#each inDisplayOrder(answers) as one (one)}
      <div class="row">
        {#each facesOf(one) as pips (pips)}
          <button
            type="button"
            aria-label={dieName(one, pips)}
            data-answer="{one} {pips}"
            {disabled}
            onclick={() => drawn(one, pips)}
          >
            <Die colour={one} pips={Number(pips)} />
          </button>
        {/each}
        {#if !question.next[one]}
          <button
            type="button"
            class="unrolled"
            data-answer={one}
            {disabled}
            onclick={() => session.tellInTurn([one])}
          >
            <Die colour={one} /><span class="sr-only">{session.name("colour", one)}</span
            ><small>{t("real-not-rolled")}</small>
          </button>
        {/if}
      </div>
    {/each}
    {#if answers.length < box.colours.length && session.view.phase !== "setup"}
      <p class="soft">{t("real-other-colour")}</p>
    {/if}
    {#if soFar.length}
      <p class="so-far" aria-hidden="true">
        {#each soFar as die}
          <Die colour={die.colour} pips={Number(die.pips)} />
        {/each}
      </p>
    {/if}
  {:else}
    {#if question.of === "face"}
      <p
        class="so-far"
        role="img"
        aria-label={t("real-told", { cards: question.told.map(faceName).join(", ") })}
      >
        {#each question.told as face}
          <Face {face} />
        {/each}
        <Face face="" />
      </p>
    {/if}
    <div class={["row", "large", { named: question.of === "face" }]}>
      {#each answers as answer (answer)}
        <button
          type="button"
          data-answer={answer}
          {disabled}
          onclick={() => (session.insisting ? session.tell(answer) : session.tellInTurn([answer]))}
        >
          {#if question.of === "face"}
            <Face face={answer} /><small>{faceName(answer)}</small>
          {:else}
            <Die {colour} pips={Number(answer)} /><span class="sr-only">{dieName(colour, answer)}</span>
          {/if}
        </button>
      {/each}
    </div>
    {#if question.impossible.length}
      <button type="button" class="other" data-insist onclick={() => session.insist(!session.insisting)}>
        {session.insisting ? t("ui-cancel") : t("real-other-card", { of: "face" })}
      </button>
    {/if}
  {/if}
</div>

<style>
  .dice {
    display: grid;
    gap: 4px;
    padding: 0 8px 8px;
  }
  .row {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    gap: 4px;
    font-size: 46px;
  }
  .large {
    grid-template-columns: repeat(5, minmax(0, 1fr));
    font-size: 56px;
  }
  .named {
    grid-template-columns: repeat(auto-fill, minmax(6rem, 1fr));
    align-items: start;
  }
  button {
    display: grid;
    gap: 2px;
    place-content: center;
    justify-items: center;
    min-height: 54px;
    padding: 3px 0;
    border: 0;
    border-radius: var(--radius);
    background: none;
  }
  button:active {
    background: var(--paper-sunk);
  }
  button:disabled {
    opacity: 0.45;
  }
  small {
    font-size: 1rem;
    font-weight: 700;
    line-height: 1;
  }
  .unrolled {
    grid-column: 6;
    border: 1px dashed var(--rule-strong);
    font-size: 20px;
  }
  .unrolled small {
    color: var(--ink-soft);
    font-size: 0.75rem;
    font-weight: 500;
  }
  .other {
    min-height: 44px;
    border: 1px dashed var(--rule-strong);
    color: var(--ink-soft);
  }
  .so-far {
    display: flex;
    flex-wrap: wrap;
    grid-row: 1;
    gap: 4px;
    font-size: 28px;
  }
</style>
