<script lang="ts">
  import Check from "@lucide/svelte/icons/check";
  import X from "@lucide/svelte/icons/x";
  import { language, list, t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import { name, say } from "../../../games/legacy/words";
  import { when } from "../actions";
  import type { Campaign } from "../campaign.svelte";
  import { choiceText } from "../steps/stickers";
  import type { Played } from "../types";

  const { campaign }: { campaign: Campaign } = $props();
  const { view, answer } = $derived(campaign);
  let shown = $state<number | null>(null);

  const gamesOf = (month: number) => view.calendar.filter((game) => game.month === month);
  const result = ({ outcome }: Played) =>
    t(outcome === "won" ? "campaign-calendar-won" : "campaign-calendar-lost");
  const day = ({ date }: Played) =>
    new Date(`${date}T12:00`).toLocaleDateString(language.current === "en" ? "en-GB" : language.current, {
      dateStyle: "long",
    });
  const team = ({ players }: Played) =>
    players.map((player) => {
      const role = name("role", player.role);
      return player.name ? t("campaign-game-player", { name: player.name, role }) : role;
    });
</script>

<ol aria-label={t("campaign-calendar")}>
  {#each { length: 12 }, i}
    {const month = i + 1}
    {const games = $derived(gamesOf(month))}
    {const now = $derived(month === view.month && view.stage !== "over")}
    <li aria-current={now ? "step" : undefined} data-month={month}>
      <button type="button" disabled={!games.length} onclick={() => (shown = month)}>
        <b>{t(`month-${month}`)}</b>
        <span>
          {#each games as game (game.attempt)}
            <i class={{ won: game.outcome === "won" }} role="img" aria-label={result(game)}>
              {#if game.outcome === "won"}
                <Check size={15} />
              {:else}
                <X size={15} />
              {/if}
            </i>
          {/each}
          {#if now && ["ready", "playing"].includes(view.stage)}
            <i class="next" role="img" aria-label={t("campaign-calendar-now")}></i>
          {/if}
        </span>
      </button>
    </li>
  {/each}
</ol>

{#if shown}
  <Dialog title={t(`month-${shown}`)} onclose={() => (shown = null)}>
    {#each gamesOf(shown) as game (game.attempt)}
      {const table = $derived(answer.tables[view.calendar.indexOf(game)])}
      <article>
        <h3>{when(game)} · {result(game)}</h3>
        <p class="soft">
          {day(game)} · {t("campaign-game-funding", { funding: game.funding })} ·
          {t("campaign-game-met", { count: game.met.length })}
        </p>
        <p>{say(`end-${game.outcome}`)}</p>
        <p>{list(team(game))}</p>
        {#if game.lost.length}
          <p>{t("campaign-game-lost", { names: list(game.lost.map((role) => campaign.character(role))) })}</p>
        {/if}
        {#each game.upgrades as choice, i (i)}
          <p>+ {choiceText(campaign, choice)}</p>
        {/each}
        {#if table}
          <a class="btn small" href="#/review/{table}">{t("campaign-game-replay")}</a>
        {/if}
      </article>
    {/each}
  </Dialog>
{/if}

<style>
  ol {
    display: grid;
    grid-template-columns: repeat(12, minmax(0, 1fr));
    gap: 1px;
    margin: 0;
    padding: 0;
    border: 1px solid var(--rule-strong);
    background: var(--rule);
    list-style: none;
  }
  button {
    display: block;
    width: 100%;
    padding: 0;
    border: 0;
    background: var(--paper-raised);
    color: var(--ink);
  }
  button:disabled {
    background: var(--paper);
    color: var(--ink-soft);
    cursor: default;
  }
  button:enabled:hover {
    background: var(--paper-sunk);
  }
  b {
    display: block;
    padding: 2px 0;
    font: 600 min(1rem, 4.2vw) var(--serif);
  }
  [aria-current] b {
    background: var(--accent);
    color: var(--on-accent);
  }
  span {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: center;
    height: 34px;
  }
  i {
    display: grid;
    place-items: center;
    width: 25px;
    height: 25px;
    border: 1.5px solid;
    border-radius: 50%;
    color: var(--danger);
    rotate: -8deg;
  }
  .won {
    border-color: var(--good);
    background: var(--good);
    color: var(--paper-raised);
  }
  .next {
    border-style: dashed;
    color: var(--accent);
  }
  article {
    display: grid;
    gap: 4px;
    justify-items: start;
    padding: 10px 0;
    border-top: 1px solid var(--rule);
    overflow-wrap: anywhere;
  }
  @media (max-width: 1100px) {
    ol {
      grid-template-columns: repeat(6, minmax(0, 1fr));
    }
  }
  @media (max-width: 560px) {
    ol {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
    span {
      height: 29px;
    }
  }
</style>
