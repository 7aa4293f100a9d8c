<!-- The open question, with its answers. -->
<script lang="ts">
  import { touch } from "$lib/browser/media";
  import { list, t } from "$lib/text/i18n.svelte";
  import CardChips from "./CardChips.svelte";
  import type { RealSession } from "./session.svelte";
  import type { Question } from "./types";

  interface Props {
    session: RealSession;
    question: Question;
    room: number;
    brief: boolean;
  }

  let { session, question, room, brief }: Props = $props();

  /** With no more answers than this, typing saves nothing. */
  const FEW = 8;

  const Own = $derived(session.module.real?.answers?.[question.question]);
  const kind = $derived(question.kinds?.pick ?? "card");
  const text = $derived.by(() => {
    if (session.guidance.thinking) return t("real-bot-thinking");
    const of = question.of ?? "";
    if (session.declared) return t("real-instead", { of, card: session.name(kind, session.declared) });
    if (session.insisting) return t("real-which-other", { of });
    const id = question.question ? `ask-${question.question}` : "";
    const depth = Number(question.depth ?? 0) + 1;
    const variables = { ...session.variables(question), depth, phase: session.view.phase ?? "" };
    return session.t(
      [id, `step-${question.question || question.step}`].find(session.has) ?? "ask-other",
      variables,
    );
  });
  const lead = $derived(
    question.move && !/^(pick|done|roll)/.test(question.move) ? session.moveText(question.move) : null,
  );
  /** The earlier cards of a draw, which act only with the last. */
  const told = $derived(
    Own || session.insisting || !["card", "city"].includes(kind)
      ? []
      : question.told.slice(-3).map((id) => session.name(kind, id)),
  );

  let letters = $state("");
  let chips = $state<CardChips>();
  let heading = $state(0);

  $effect(() => {
    if (session.offered) letters = "";
  });

  function onkeydown(event: KeyboardEvent): void {
    if (event.key === "Enter" && letters) chips?.takeFirst();
    else if (event.key === "Escape") (event.currentTarget as HTMLElement).blur();
  }

  function focusWithKeyboard(field: HTMLElement): void {
    if (!touch.current) field.focus();
  }
</script>

<header bind:clientHeight={heading} data-question={question.question || question.step}>
  <div aria-live="polite">
    <h2>{lead ? t("real-because", { cause: lead, text }) : text}</h2>
    {#if told.length}
      <p class="soft">{t("real-told", { cards: list(told) })}</p>
    {/if}
  </div>
  {#if !Own && !session.readOnly && session.offered.length > FEW}
    <input
      class="field"
      type="search"
      enterkeyhint="done"
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
      aria-label={t("real-type")}
      placeholder={t("real-type-short")}
      bind:value={letters}
      {onkeydown}
      {@attach focusWithKeyboard}
    >
  {/if}
</header>
{#if session.readOnly}
  <!-- Whoever only watches sees the question alone. -->
{:else if Own}
  <div class="own" hidden={brief}><Own {session} {question} /></div>
{:else}
  <CardChips {session} {question} {letters} room={room - heading} {brief} bind:this={chips} />
{/if}

<style>
  header {
    display: flex;
    flex: none;
    gap: 8px;
    align-items: center;
    min-height: 48px;
    padding: 2px 3px 2px 10px;
  }
  header > div {
    flex: 1;
    min-width: 0;
  }
  h2 {
    color: var(--accent);
    font-size: 1.2rem;
    line-height: 1.05;
  }
  p {
    overflow: hidden;
    font-size: 0.95rem;
    line-height: 1.1;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  input {
    flex: none;
    width: 5.4rem;
    appearance: none;
  }
  .own {
    min-height: 0;
    overflow-y: auto;
  }
</style>
