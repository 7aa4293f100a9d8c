<!-- The whole game: what the choices cost, what luck did, and the turns to look at. -->
<script lang="ts">
  import type { ReadOnlySession } from "$lib/session/read-only.svelte";
  import { percent, t } from "$lib/text/i18n.svelte";
  import { type Analysis, isFaulty, mistakes, points, signed, type Turn } from "./types";

  interface Props {
    session: ReadOnlySession;
    analysis: Analysis;
    turn: Turn | undefined;
    onshow: (ply: number) => void;
  }

  let { session, analysis, turn, onshow }: Props = $props();

  const { summary, turns } = $derived(analysis);
  const players = $derived(
    session.seats.map((_, seat) => ({
      seat,
      cost: turns.reduce((sum, each) => sum + (each.seat === seat ? each.cost : 0), 0),
    })),
  );
  const scale = $derived(Math.max(0.5, summary?.cost ?? 0, Math.abs(summary?.luck ?? 0)));
  const turned = $derived(turns.find((each) => each.turn === summary?.turned.turn));
  /** The share of its cause, which is the figure that the turn itself shows. */
  const swing = $derived(summary?.turned.cause === "play" ? -(turned?.cost ?? 0) : (turned?.luck ?? 0));
</script>

{#snippet row(label: string, change: number, minor = false)}
  <tr class={{ minor }}>
    <th scope="row">{label}</th>
    <td class="track">
      <span class={{ gain: change > 0 }} style:width="{(50 * Math.abs(change)) / scale}%"></span>
    </td>
    <td>{signed(change)}</td>
  </tr>
{/snippet}

{#if summary}
  <section data-summary>
    <h2>{t("review-summary")}</h2>
    <p>{t("review-from-to", { start: percent(summary.start), end: percent(summary.end) })}</p>
    <table>
      <tbody>
        {@render row(
          t("review-luck"),
          (points(summary.end) - points(summary.start) + points(summary.cost)) / 100,
        )}
        {@render row(t("review-choices"), -points(summary.cost) / 100)}
        {#each players as { seat, cost } (seat)}
          {@render row(session.seatName(seat), -cost, true)}
        {/each}
      </tbody>
    </table>
    {#if turned && points(swing)}
      <button
        type="button"
        class="btn quiet small"
        onclick={() => onshow(isFaulty(turned) ? turned.better.ply : turned.ply)}
      >
        {t("review-turned", { ...summary.turned, change: signed(swing) })}
      </button>
    {/if}
    <div>
      {#each mistakes(turns) as each (each.turn)}
        <button
          type="button"
          class={["btn small", { primary: each === turn }]}
          data-mistake
          onclick={() => onshow(each.better.ply)}
        >
          {t("review-mistake", { turn: each.turn, cost: points(each.cost) })}
        </button>
      {:else}
        <p class="soft">{t("review-no-mistake")}</p>
      {/each}
    </div>
  </section>
{/if}

<style>
  h2 {
    font-size: 1.2rem;
  }
  table {
    width: 100%;
    margin: 4px 0;
    border-collapse: collapse;
    font-variant-numeric: lining-nums;
    font-weight: 700;
  }
  th {
    max-width: 9rem;
    overflow: hidden;
    font-weight: inherit;
    text-align: left;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  td {
    text-align: right;
  }
  .minor {
    color: var(--ink-soft);
    font-size: 0.9rem;
    font-weight: 400;
  }
  .minor th {
    padding-left: 12px;
  }
  .track {
    position: relative;
    width: 48%;
    background: linear-gradient(var(--rule-strong) 0 0) center / 1px 100% no-repeat;
  }
  span {
    position: absolute;
    inset: 25% 50% 25% auto;
    background: var(--danger);
  }
  tr:first-child span {
    background: var(--accent);
  }
  .gain {
    inset: 25% auto 25% 50%;
  }
  .minor span {
    opacity: 0.55;
  }
  .quiet {
    padding: 0;
    font-weight: 400;
    text-align: left;
    text-decoration: underline;
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin-top: 4px;
  }
</style>
