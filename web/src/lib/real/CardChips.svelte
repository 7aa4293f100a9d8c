<!-- A question's answers, likeliest first, then by colour and name. They take more columns rather than scroll. -->
<script lang="ts">
  import { language, percent, t } from "$lib/text/i18n.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import { SHAPES } from "$lib/ui/marks/shapes";
  import type { RealSession } from "./session.svelte";
  import type { CardFacts, Question } from "./types";

  interface Props {
    session: RealSession;
    question: Question;
    /** What has been typed of a name. */
    letters: string;
    /** The height that they may take. */
    room: number;
    /** One line, without the cities: those are on the map. */
    brief: boolean;
  }

  let { session, question, letters, room, brief }: Props = $props();

  const ROW = 46;
  const NARROWEST = 72;
  const ROOMY = 118;

  const board = $derived(session.board as CardFacts);
  const colours = $derived(new Map(board.cities?.map(({ id, colour }) => [id, colour])));
  const fold = (text: string): string =>
    text
      .normalize("NFKD")
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]/gu, "");

  const all = $derived.by(() => {
    const counted = question.of === "count";
    const rank = (id: string): number => [...Object.keys(SHAPES), undefined].indexOf(colours.get(id));
    return session.offered
      .map((id) => ({
        id,
        name: counted
          ? t("real-epidemics", { count: Number(id) })
          : session.name(question.kinds?.pick ?? "card", id),
        colour: colours.get(id) ?? (question.of === "colour" ? id : undefined),
        chance: question.answers[id] ?? 0,
        threat: counted ? id !== "0" : board.epidemic_cards?.includes(id),
      }))
      .sort(
        (a, b) =>
          b.chance - a.chance || rank(a.id) - rank(b.id) || a.name.localeCompare(b.name, language.current),
      );
  });

  /** Names that begin so in this language come first, then in another, then those with such a word. */
  const chips = $derived.by(() => {
    const typed = fold(letters);
    if (!typed) return all.filter(({ id }) => !(brief && colours.has(id)));
    const begins = (name: string): boolean => fold(name).startsWith(typed);
    const tests: ((chip: (typeof all)[number]) => boolean)[] = [
      ({ name }) => begins(name),
      ({ id }) => board.spellings?.[id]?.some(begins) ?? false,
      ({ name }) => name.split(/[ ’-]/).some(begins),
    ];
    return [...new Set(tests.flatMap((test) => all.filter(test)))];
  });
  const usual = $derived(all.at(-1)?.chance);
  const other = $derived(question.impossible.length > 0);

  let width = $state(0);
  const columns = $derived.by(() => {
    const cells = chips.length + Number(other);
    const wanted = Math.max(
      Math.ceil(cells / Math.max(1, Math.floor(room / ROW))),
      cells > 15 ? 4 : cells > 8 ? 3 : 2,
    );
    return Math.max(1, Math.min(wanted, Math.floor(width / NARROWEST)));
  });
  const roomy = $derived(brief || width / columns >= ROOMY);

  export function takeFirst(): void {
    if (chips.length) session.tell(chips[0].id);
  }
</script>

<div
  class={["chips", { brief, roomy, tight: !brief && width / columns < 92, tall: chips.length < 8 && !brief }]}
  style:--columns={columns}
  bind:clientWidth={width}
>
  {#each chips as { id, name, colour, chance, threat } (id)}
    <button
      type="button"
      class={{ threat }}
      style:--tint="var(--{colour ?? (threat ? "danger" : "gold")})"
      data-answer={id}
      disabled={session.guidance.thinking}
      onclick={() => session.tell(id)}
    >
      {#if colour}
        <span class="shape"><Disease {colour} size={roomy ? 13 : 8} /></span>
      {/if}
      <span>{name}</span>
      {#if chance > 0 && (question.of === "count" || (threat && chance !== usual))}
        <small>{percent(chance)}</small>
      {/if}
    </button>
  {/each}
  {#if other}
    <button type="button" class="other" data-insist onclick={() => session.insist(!session.insisting)}>
      {session.insisting ? t("ui-cancel") : t("real-other-card", { of: question.of ?? "" })}
    </button>
  {/if}
</div>

<style>
  .chips {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    grid-auto-rows: 44px;
    gap: 2px;
    min-height: 0;
    padding: 0 3px 3px;
    overflow-y: auto;
  }
  .tall {
    grid-auto-rows: 56px;
  }
  .brief {
    display: flex;
    flex: none;
    overflow-x: auto;
  }
  .brief button {
    flex: none;
    min-width: 44px;
    height: 44px;
  }
  button {
    position: relative;
    display: flex;
    flex-wrap: wrap;
    gap: 0 5px;
    align-content: center;
    align-items: center;
    justify-content: center;
    padding: 0 1px;
    overflow: hidden;
    border: 1px solid var(--tint);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tint) 17%, var(--paper-raised));
    font-size: 0.95rem;
    font-weight: 700;
    line-height: 0.95;
    outline-offset: -2px;
    overflow-wrap: anywhere;
  }
  button:disabled {
    opacity: 0.45;
  }
  .tight button {
    font-size: 0.78rem;
  }
  .roomy button {
    flex-wrap: nowrap;
    padding: 0 6px;
    font-size: 1.1rem;
  }
  .tall button {
    font-size: 1.25rem;
  }
  .shape {
    display: flex;
    flex: none;
  }
  .chips:not(.roomy) .shape {
    position: absolute;
    top: 2px;
    left: 2px;
  }
  .threat {
    border-width: 2px;
  }
  small {
    font-size: 0.85em;
    font-weight: 500;
    white-space: nowrap;
  }
  .chips .other {
    border: 1px dashed var(--rule-strong);
    background: none;
    color: var(--ink-soft);
    font-weight: 500;
  }
  .roomy .other {
    font-size: 1rem;
  }
</style>
