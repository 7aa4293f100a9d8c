<!-- The bag by colour, the cures, the outbreaks, and what the next infection may do. -->
<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import { settings } from "$lib/settings.svelte";
  import { isAsking } from "$lib/talk/talk.svelte";
  import { percent } from "$lib/text/i18n.svelte";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import Phial from "$lib/ui/marks/Phial.svelte";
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
      <Engraving kind="thing" id="bag" size={44} />
      {session.t("dice-bag", { count: total })}
    {/if}
  </h2>
  <ul data-place="bag" data-rules={isAsking(session) ? undefined : "diseases"}>
    {#each session.board.colours as colour (colour)}
      {const count = $derived(ui.count("bag", colour))}
      {const sides = $derived(session.board.infection_dice[colour])}
      {const cured = $derived(view.cured.includes(colour))}
      {const help = $derived(
        session.t("dice-in-bag", { colour: session.name("colour", colour), count, faces: sides.join(" ") }),
      )}
      <li class={{ cured }} title={help}>
        <span class="sr-only">{help}</span>
        {#if isAsking(session) && !cured}
          {const title = $derived(session.t("talk-colour", { colour: session.name("colour", colour) }))}
          <button
            type="button"
            class="askable"
            aria-label={title}
            data-target="bag:{colour}"
            onclick={(event) => ui.press(event.currentTarget, { title, topic: "diseases", moves: [] })}
          ></button>
        {/if}
        {#if !brief}
          <span class="phial"><Phial {colour} full={cured} /></span>
        {/if}
        <span class="count" aria-hidden="true"><Die {colour} />{count}</span>
        {#if cured}
          <span class="mark">
            <Check size={15} /><span class="sr-only">{session.t("dice-cured")}</span>
          </span>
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
    padding: 7px 7px 8px;
    border-bottom: 1px solid var(--rule);
    background: var(--paper-raised);
  }
  .bag:not(.brief) h2 {
    display: flex;
    gap: 8px;
    align-items: center;
    font: 600 1.2rem / 1 var(--serif);
    font-variant-numeric: lining-nums;
    letter-spacing: 0;
    text-transform: none;
  }
  ul {
    display: flex;
    gap: 4px;
    justify-content: space-around;
    margin: 0;
    padding: 0;
  }
  .askable {
    position: absolute;
    z-index: 1;
    top: 50%;
    left: 50%;
    width: max(100%, 44px);
    height: max(100%, 44px);
    translate: -50% -50%;
    border: 1px dashed var(--accent);
    border-radius: var(--radius);
    background: none;
  }
  li {
    position: relative;
    display: grid;
    gap: 3px;
    justify-items: center;
  }
  .phial,
  .count,
  .mark {
    display: flex;
    align-items: center;
    font-weight: 700;
  }
  .phial {
    font-size: 44px;
  }
  .count {
    gap: 3px;
    font-size: 20px;
    line-height: 1;
  }
  .mark {
    position: absolute;
    top: 8px;
    right: 2px;
    border-radius: 50%;
    background: var(--good);
    color: var(--paper-raised);
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(3, auto);
    gap: 1px;
    font-size: clamp(12px, 6.8cqw, 22px);
  }
  .odds {
    display: flex;
    gap: 6px;
    justify-content: space-between;
    font-size: 0.9rem;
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
    gap: 12px;
  }
  .brief .count {
    font-size: 20px;
  }
  .brief .mark {
    top: -7px;
    right: auto;
    left: -8px;
  }
</style>
