<script lang="ts">
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import SeatMark from "$lib/ui/marks/SeatMark.svelte";
  import { statusText } from "./status-text";

  let { session }: { session: LiveSession } = $props();

  /** On a narrow screen, a text of more letters than this needs the line that the name has. */
  const LONG = 72;

  const view = $derived(session.view);
  const seat = $derived(view.prompt?.seat ?? view.turn);
  const role = $derived(view.players[seat]?.role);
  const acting = $derived(
    view.prompt?.kind === "actions" && view.actions !== undefined && !session.narrating,
  );
  const text = $derived(statusText(session));
  const asked = $derived(!session.narrating && view.prompt?.kind !== "actions" && session.controls(seat));
</script>

<div class={["status", { acting, long: text.length > LONG }]}>
  {#if !view.outcome}
    <p class="who" style:color="var(--seat-{seat})">
      <SeatMark {seat} size={20} />
      <strong>{session.seatName(seat)}</strong>
      {#if role && session.seats[seat]?.name}
        <em>{session.name("role", role)}</em>
      {/if}
      {#if acting}
        <span class="pips" aria-hidden="true">
          {#each { length: Math.max(4, view.actions ?? 0) } as _, index}
            <i class={{ left: index < (view.actions ?? 0) }}></i>
          {/each}
        </span>
      {/if}
    </p>
  {/if}
  <p class={["text", { asked }]} data-status>{text}</p>
  {#if session.readOnly && session.table.shared}
    <span class="caption">{t("status-watching")}</span>
  {/if}
</div>

<style>
  .status {
    display: flex;
    flex: 1;
    gap: 0 14px;
    align-items: center;
    min-width: 0;
  }
  .who {
    display: flex;
    flex: none;
    gap: 7px;
    align-items: center;
    max-width: 55%;
    white-space: nowrap;
  }
  .acting .who {
    max-width: 76%;
  }
  strong {
    overflow: hidden;
    font: 600 1.25rem / 1.25 var(--serif);
    text-overflow: ellipsis;
  }
  em {
    color: var(--ink-soft);
    font-family: var(--serif);
  }
  .pips {
    display: flex;
    gap: 4px;
    margin-left: 4px;
  }
  i {
    width: 11px;
    height: 11px;
    border: 1.5px solid;
    border-radius: 50%;
    transition: background 0.2s;
  }
  .left {
    background: currentColor;
  }
  .text {
    display: -webkit-box;
    overflow: hidden;
    font-size: 1.05rem;
    line-height: 1.1;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  .asked {
    color: var(--accent);
    font-weight: 700;
  }
  .caption {
    margin-left: auto;
  }
  @media (max-width: 1150px) {
    em,
    .caption {
      display: none;
    }
    .status {
      flex-direction: column;
      align-items: start;
    }
    .who,
    .acting .who {
      max-width: 100%;
    }
    .long .who {
      display: none;
    }
    .long .text {
      -webkit-line-clamp: 3;
      line-clamp: 3;
    }
    .who > :global(span:first-child) {
      display: none;
    }
    strong {
      font-size: 1rem;
      line-height: 1.1;
    }
    .text {
      font-size: 0.9rem;
      line-height: 1;
    }
  }
</style>
