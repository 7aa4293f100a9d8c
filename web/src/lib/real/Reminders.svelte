<!-- The events and powers that somebody could use now. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import { effectOf } from "$lib/text/names";
  import SeatMark from "$lib/ui/marks/SeatMark.svelte";
  import type { RealSession } from "./session.svelte";
  import type { Reminder } from "./types";

  let { session }: { session: RealSession } = $props();

  const { view, table } = $derived(session);
  const acting = $derived(view.prompt?.kind === "actions" && session.controls(view.turn));
  const role = $derived(acting ? view.players[view.turn].role : null);

  const usable = $derived.by((): Reminder[] => {
    if (view.prompt?.kind === "window") return session.guidance.offers;
    return table.views.flatMap(({ seat, moves }) =>
      moves.filter((move) => move.startsWith("play ")).map((move) => ({ seat: seat ?? 0, moves: [move] })),
    );
  });

  /** An event is one reminder, whoever could play it, and so are all the uses of a power. */
  const reminders = $derived.by(() => {
    const groups = new Map<string, Reminder[]>();
    for (const one of usable) {
      const [verb, card] = (one.moves.at(-1) ?? "").split(" ");
      const key = verb === "play" || session.decksOnly ? `${verb} ${card}` : verb;
      groups.set(key, [...(groups.get(key) ?? []), one]);
    }
    return [...groups.values()].map((group) => {
      const [{ seat, moves }] = group;
      const move = moves.at(-1) ?? "";
      const [verb, card] = move.split(" ");
      const several = verb !== "play" && group.length > 1;
      const label =
        several && session.has(`real-power-${verb}`)
          ? session.t(`real-power-${verb}`)
          : session.moveText(move);
      return {
        move,
        seat,
        label: verb === "play" ? session.name("card", card) : label,
        moves: several ? moves.slice(0, -1) : moves,
        several,
      };
    });
  });

  function use({ moves, several }: (typeof reminders)[number]): void {
    // The table itself offers the ways.
    if (several) session.boardShown = true;
    if (moves.length) session.play(moves);
  }
</script>

{#if role && session.has(`role-${role}-power`)}
  <p class="power" data-power>
    {t("real-because", { cause: session.name("role", role), text: effectOf(session.game, "role", role) })}
  </p>
{/if}
{#if reminders.length && !session.readOnly && !session.guidance.thinking}
  <div data-reminders>
    <span class="soft">{session.decksOnly ? t("real-if-event") : t("real-could-use")}</span>
    {#each reminders as reminder (reminder.move)}
      <button type="button" class="btn small" data-reminder={reminder.move} onclick={() => use(reminder)}>
        {#if !session.decksOnly}
          <SeatMark seat={reminder.seat} size={16} />
        {/if}
        {reminder.label}
      </button>
    {/each}
  </div>
{/if}

<style>
  .power {
    flex: 1 1 45%;
    padding: 2px 10px 3px;
    color: var(--ink-soft);
    font: italic 0.92rem / 1.05 var(--serif);
  }
  div {
    display: flex;
    flex: 0 1 auto;
    gap: 4px;
    align-items: center;
    padding: 2px 4px 3px 10px;
    overflow-x: auto;
  }
  span {
    flex: none;
    max-width: 5.2rem;
    font-size: 0.88rem;
    line-height: 1;
  }
  .btn {
    flex: none;
    border-color: var(--gold);
    font-size: 1rem;
    white-space: nowrap;
  }
  @media (max-width: 999px) {
    .power + div {
      max-width: 50%;
      padding-left: 0;
    }
    .power + div span {
      display: none;
    }
  }
  @media (min-width: 1000px) and (min-height: 561px) {
    div {
      flex-wrap: wrap;
    }
    span {
      flex-basis: 100%;
      max-width: none;
    }
  }
</style>
