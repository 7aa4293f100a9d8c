<script lang="ts">
  import { untrack } from "svelte";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { promptText } from "$lib/table/bars/status-text";
  import { planSteps } from "$lib/table/panels/plans";
  import BotReasons from "$lib/talk/BotReasons.svelte";
  import { list, t } from "$lib/text/i18n.svelte";
  import { toast } from "$lib/ui/dialogs/notices.svelte";

  let { session }: { session: LiveSession } = $props();

  const room = $derived(session.room);
  const ask = $derived(room.table.ask);
  const asked = $derived(ask?.waiting.some(session.controls) ?? false);
  // A pick is a bare name, which says nothing without its question.
  const question = $derived(ask?.moves[0]?.startsWith("pick ") ? promptText(session) : null);
  const moves = $derived([question, ask && list(planSteps(session, ask))].filter(Boolean).join(" "));

  let wasAsking = false;

  $effect(() => {
    const { refused } = room.table;
    if (wasAsking && !ask && refused && session.controls(refused.by) && !session.controls(refused.seat)) {
      untrack(() => toast(t("consent-refused", { name: session.who(refused.seat) })));
    }
    wasAsking = ask !== null;
  });

  type Holder = { hand?: string[] | number; shown?: string[] };

  // A look that shows no card changes nothing on the table, so it is put in words.
  let before = { seq: -1, looks: [] as string[] };
  $effect(() => {
    const { seq, views } = room.table;
    const offered = views.flatMap((view) => view.moves);
    const answered = seq === before.seq ? before.looks.filter((look) => !offered.includes(look)) : [];
    for (const seat of answered.map((look) => look.split(" ")[1])) {
      const holders = views.map((view) => view.players[Number(seat)] as Holder);
      if (holders.some(({ hand, shown }) => Array.isArray(hand) || shown?.length)) continue;
      untrack(() => toast(t("consent-nothing-shown", { name: session.who(Number(seat)) })));
    }
    before = { seq, looks: offered.filter((move) => move.startsWith("look ")) };
  });

  function answer(allow: boolean, always = false): void {
    room.change("POST", "/answer", { ask: ask?.id, allow, always });
  }
</script>

{#if ask}
  <section class="framed" aria-label={t("consent-title")}>
    <p role="alert">
      {#if asked}
        {t(`consent-${ask.kind}`, { name: session.who(ask.by), moves })}
        <BotReasons {session} />
      {:else}
        {t("consent-waiting", { names: list(ask.waiting.map(session.who)) })}
      {/if}
    </p>
    <div>
      {#if asked}
        <button type="button" class="btn" onclick={() => answer(false)}>{t("consent-refuse")}</button>
        {#if ask.kind !== "undo"}
          <button type="button" class="btn" onclick={() => answer(true, true)}>{t("consent-always")}</button>
        {/if}
        <button type="button" class="btn primary" data-key="main" onclick={() => answer(true)}>
          {t("consent-allow")}
        </button>
      {:else if session.controls(ask.by)}
        <button type="button" class="btn" onclick={() => answer(false)}>{t("consent-withdraw")}</button>
      {/if}
    </div>
  </section>
{/if}

<style>
  section {
    position: absolute;
    z-index: 1;
    inset: 8px 8px auto;
    display: flex;
    flex-wrap: wrap;
    gap: 8px 16px;
    align-items: center;
    justify-content: center;
    width: fit-content;
    margin: auto;
    padding: 12px 18px;
    border-color: var(--accent);
    font-size: 1.05rem;
  }
  div {
    display: flex;
    gap: 6px;
  }
</style>
