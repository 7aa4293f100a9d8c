<!-- The bag by colour, the cures, the outbreaks, and what the next infection may do. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { settings } from "$lib/settings.svelte";
  import { percent } from "$lib/text/i18n.svelte";
  import Track from "../../cities/status/Track.svelte";
  import Die from "../pieces/Die.svelte";
  import type { DiceUiState } from "../ui-state.svelte";

  const { ui, brief = false }: { ui: DiceUiState; brief?: boolean } = $props();
  const { session, view } = $derived(ui);

  const total = $derived(ui.total("bag"));
  const infection = $derived(ui.odds?.infection);
  const rolling = $derived(view.phase === "infect" || view.prompt?.step === "dice-window-epidemic");
  const limit = $derived(session.board.limits.outbreaks);
  const outbreaks = $derived(session.t("dice-outbreaks-help", { count: view.outbreaks, limit }));
</script>

<div class={["bag", { brief }]}>
  <h2 class={["caption", { low: total < 3 * view.rate }]}>
    {#if brief}
      {session.t("dice-bag-short")} <b>{total}</b>
    {:else}
      {session.t("dice-bag", { count: total })}
    {/if}
  </h2>
  <ul data-place="bag" data-rules="diseases">
    {#each session.board.colours as colour (colour)}
      {const count = $derived(ui.count("bag", colour))}
      {const sides = $derived(session.board.infection_dice[colour])}
      {const cured = $derived(view.cured.includes(colour))}
      {const help = $derived(
        session.t("dice-in-bag", { colour: session.name("colour", colour), count, faces: sides.join(" ") }),
      )}
      <li class={{ cured }} title={help}>
        <span class="sr-only">{help}</span>
        <span class="count" aria-hidden="true"><Die {colour} />{count}</span>
        {#if cured}
          <span class="mark"
            ><Check size={15} /><span class={["word", { "sr-only": brief }]}
              >{session.t("dice-cured")}</span
            ></span
          >
        {/if}
        {#if !brief}
          <span class="sides">
            {#each sides as pips}
              <Die {colour} {pips} />
            {/each}
          </span>
        {/if}
      </li>
    {/each}
  </ul>
  {#if brief}
    <p class={["caption", { low: view.outbreaks >= limit - 2 }]} title={outbreaks} data-rules="outbreaks">
      {session.t("dice-outbreaks")} <b>{view.outbreaks}/{limit}</b>
    </p>
  {:else}
    <Track
      title={session.t("dice-outbreaks")}
      help={outbreaks}
      spaces={[...Array(limit + 1).keys()]}
      at={view.outbreaks}
      topic="outbreaks"
      fatal
    />
  {/if}
  {#if infection}
    <p class="odds">
      <span class="soft">{session.t(rolling ? "dice-this-infection" : "dice-next-infection")}</span>
      <span>
        <b>{session.t("dice-odds-outbreak", { chance: percent(infection.outbreak) })}</b>
        {#if infection.defeat}
          <b class="low">{session.t("dice-odds-defeat", { chance: percent(infection.defeat) })}</b>
        {/if}
      </span>
    </p>
  {:else if brief && settings.odds}
    <p class="odds"></p>
  {/if}
</div>

<style>
  .bag {
    display: flex;
    flex-direction: column;
    container-type: inline-size;
    gap: 6px;
    padding: 9px 10px 8px;
    border-bottom: 1px solid var(--rule);
    background: var(--paper);
  }
  ul {
    display: grid;
    gap: 3px;
    margin: 0;
    padding: 0;
  }
  li {
    position: relative;
    display: flex;
    gap: 4px;
    align-items: center;
    padding: 3px 5px;
    border: 1px solid var(--rule);
    border-radius: var(--radius);
    background: var(--paper-raised);
  }
  .cured {
    border-color: var(--good);
    background: color-mix(in srgb, var(--good) 12%, var(--paper-raised));
  }
  .count,
  .mark,
  .sides {
    display: flex;
    align-items: center;
    font-weight: 700;
  }
  .count {
    gap: 6px;
    font-size: 21px;
    line-height: 1;
  }
  .mark {
    color: var(--good);
    font-size: 0.9rem;
  }
  .sides {
    gap: 2px;
    margin-left: auto;
    font-size: clamp(12px, 1.3vw, 20px);
  }
  .odds {
    display: flex;
    gap: 6px;
    justify-content: space-between;
    font-size: 0.92rem;
    line-height: 1.1;
  }
  .odds b {
    display: block;
    text-align: right;
    white-space: nowrap;
  }
  .low {
    color: var(--danger);
  }
  .brief {
    grid-area: bag;
    flex-flow: row wrap;
    gap: 3px 4px;
    align-items: center;
    justify-content: space-between;
    padding: 4px 10px;
  }
  .brief .caption {
    letter-spacing: 0.02em;
    text-align: center;
  }
  .brief .caption b {
    display: block;
    font-size: 1.05rem;
    line-height: 1;
  }
  .brief .caption:not(.low) b {
    color: var(--ink);
  }
  /* Its line is kept while there are no odds, so that the ring stands still. */
  .brief .odds {
    flex-basis: 100%;
    min-height: 1.1em;
  }
  .brief .odds b {
    display: inline;
    margin-left: 6px;
  }
  .brief ul {
    display: flex;
  }
  .brief .count {
    gap: 4px;
    font-size: 18px;
  }
  .brief .mark {
    position: absolute;
    top: -5px;
    left: -4px;
    border-radius: 50%;
    background: var(--good);
    color: var(--paper-raised);
  }
  @container (width < 230px) {
    .word {
      position: absolute;
      clip-path: inset(50%);
    }
  }
  @media (max-width: 760px), (max-height: 560px) {
    .sides {
      font-size: 20px;
    }
  }
</style>
