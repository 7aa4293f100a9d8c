<!-- Above the board: what the bots say, what they have been asked, and the way to ask. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import MessageCircleOff from "@lucide/svelte/icons/message-circle-off";
  import Speech from "@lucide/svelte/icons/speech";
  import X from "@lucide/svelte/icons/x";
  import { api } from "$lib/api/client";
  import { phone } from "$lib/browser/media";
  import { settings } from "$lib/settings.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { questions, whileOpen } from "$lib/ui/dialogs/questions.svelte";
  import SeatMark from "$lib/ui/marks/SeatMark.svelte";
  import { type BotLine, isOver, type TableTalk } from "./talk.svelte";

  const { talk }: { talk: TableTalk } = $props();
  const { session, data } = $derived(talk);

  const lines = $derived(settings.silent ? [] : (data?.lines ?? []));
  const requests = $derived((data?.requests ?? []).filter((one) => !(settings.silent && isOver(one))));
  /** On a phone the button has its words only while nothing else needs the row. */
  const terse = $derived(phone.current && (talk.asking || lines.length + requests.length > 0));
  /** A real table's answers need the whole of a small screen. */
  const inTheWay = $derived(Boolean(session.table.real?.question) && phone.current);
  const company = $derived(session.seats.filter(({ kind }) => kind === "human").length > 1);

  // The bots think of something to say only when somebody listens, or has a request for them to reckon again.
  let heard = -1;
  $effect(() => {
    const { seq, talk: latest, views } = session.room.table;
    const wanted = !settings.silent || latest?.requests.some((one) => !isOver(one));
    if (!latest?.due || !wanted || seq === heard || !session.controls(views[0].turn)) return;
    heard = seq;
    api("POST", `${session.room.path}/talk`).catch(() => {});
  });

  whileOpen(() => talk.asking && data !== null, { close: () => (talk.asking = false), inline: true });

  function onkeydowncapture(event: KeyboardEvent): void {
    if (event.key !== "Escape" || !talk.asking || questions.covering) return;
    talk.asking = false;
    event.stopPropagation();
  }

  // A phone has one row, which scrolls sideways.
  const bringIntoView = (item: HTMLElement) => item.parentElement?.scrollTo({ left: item.offsetLeft });
  const backToStart = (item: HTMLElement) => item.parentElement?.scrollTo({ left: 0 });

  const speaker = ({ seat, to }: Pick<BotLine, "seat" | "to">): string =>
    company && to !== null
      ? t("talk-speaker-to", { name: session.who(seat), to: session.who(to) })
      : t("talk-speaker", { name: session.seatName(seat) });
</script>

<svelte:window {onkeydowncapture} />

{#snippet who(seat: number, to: number | null)}
  <SeatMark {seat} size={17} />
  {#if phone.current && company && to !== null}
    <span aria-hidden="true">› <SeatMark seat={to} size={17} /></span>
  {/if}
  <b class={{ "sr-only": phone.current }}>{speaker({ seat, to })}</b>
{/snippet}

{#if data && !inTheWay}
  <section aria-label={t("talk-label")} data-talk>
    {#if !session.readOnly}
      <button
        type="button"
        class={["btn", "small", { icon: terse }]}
        aria-pressed={talk.asking}
        title={t("talk-ask")}
        data-key="ask"
        onclick={() => (talk.asking = !talk.asking)}
      >
        <Speech size={17} /><span class={{ "sr-only": terse }}>{t("talk-ask")}</span>
      </button>
    {/if}
    <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
    <div class="said" aria-live="polite" tabindex={phone.current ? 0 : undefined}>
      {#if talk.asking}
        <p class="prompt" {@attach bringIntoView}>{session.t("talk-asking")}</p>
      {/if}
      {#each lines as line (JSON.stringify(line))}
        <p class="line" data-line={line.id} {@attach backToStart}>
          <span>{@render who(line.seat, line.to)} {talk.lineText(line)}</span>
        </p>
      {/each}
      {#each requests as request (request.id)}
        <p class={["request", request.state]} data-state={request.state} {@attach bringIntoView}>
          <span>
            {@render who(request.seat, request.by)}
            {talk.requestText(request)}
            {#if request.cost}
              <em>{t("talk-dear", { cost: request.cost })}</em>
            {/if}
          </span>
          {#if request.state === "done"}
            <Check size={16} color="var(--good)" />
          {:else if !isOver(request) && !session.readOnly}
            <button
              type="button"
              class="btn quiet small icon"
              aria-label={t("talk-withdraw")}
              title={t("talk-withdraw")}
              onclick={() => talk.withdraw(request)}
            >
              <X size={15} />
            </button>
          {/if}
        </p>
      {/each}
    </div>
    <button
      type="button"
      class="btn quiet small icon"
      aria-pressed={settings.silent}
      aria-label={t("talk-silence")}
      title={t("talk-silence")}
      onclick={() => (settings.silent = !settings.silent)}
    >
      <MessageCircleOff size={17} />
    </button>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex: none;
    gap: 10px;
    align-items: center;
    padding: 2px 6px;
    border-bottom: 1px solid var(--rule-strong);
    background: var(--paper-raised);
  }
  section > .btn {
    flex: none;
  }
  .said {
    position: relative;
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    gap: 1px 16px;
    align-items: center;
    min-width: 0;
  }
  p {
    display: flex;
    gap: 4px;
    align-items: center;
    font-size: 0.98rem;
    line-height: 1.1;
  }
  p > :global(:not(span)) {
    flex: none;
  }
  .prompt {
    color: var(--accent);
    font-weight: 700;
  }
  .request {
    padding-left: 4px;
    border-radius: var(--radius);
  }
  .open,
  .waiting {
    background: color-mix(in srgb, var(--gold) 18%, var(--paper-raised));
  }
  .done,
  .lapsed {
    color: var(--ink-soft);
  }
  em {
    font-family: var(--serif);
  }
  @media (max-width: 760px), (max-height: 560px) {
    section {
      gap: 4px;
      padding: 1px 2px;
    }
    .said {
      flex-wrap: nowrap;
      gap: 8px;
      align-items: stretch;
      min-height: 46px;
      overflow-x: auto;
      scroll-snap-type: x proximity;
    }
    /* Narrower than the row, so that the next one shows. */
    p {
      flex: none;
      max-width: min(86%, 21rem);
      font-size: 0.88rem;
      line-height: 1.05;
      scroll-snap-align: start;
    }
    p:only-child {
      max-width: 100%;
    }
  }
</style>
