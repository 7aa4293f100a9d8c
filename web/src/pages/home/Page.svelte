<script lang="ts">
  import type { Component } from "svelte";
  import type { Description } from "$lib/api/types";
  import { gamesWith, manifestOf } from "$lib/game/registry";
  import { navigate } from "$lib/router.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Flag from "$lib/ui/marks/Flag.svelte";
  import PageFrame from "$lib/ui/PageFrame.svelte";
  import LearnInvitation from "../learn/LearnInvitation.svelte";
  import Compiling from "./Compiling.svelte";
  import GameCard from "./GameCard.svelte";
  import NewGame from "./NewGame.svelte";
  import SavedGames from "./SavedGames.svelte";

  /** Ways to play come before tools. A page that is not listed follows them. */
  const ORDER = ["campaign", "real", "deal", "puzzles", "editor"];

  const found = import.meta.glob<Component>("../*/HomeSection.svelte", { eager: true, import: "default" });
  const paths = new Set([...ORDER.map((page) => `../${page}/HomeSection.svelte`), ...Object.keys(found)]);
  const sections = [...paths].map((path) => found[path]);
  const games = $derived(gamesWith());

  let chosen = $state.raw<Description | null>(null);

  function open(game: Description): void {
    const page = manifestOf(game.id)?.page;
    if (page) navigate(page);
    else chosen = game;
  }
</script>

<PageFrame>
  <div class="title">
    <h1>Lazaretto</h1>
    <div class="ornament"><Flag size={22} /></div>
    <p>{t("home-tagline")}</p>
  </div>
  <LearnInvitation />
  <div class="games">
    {#each games as game, index (game.id)}
      <GameCard {game} {index} onclick={() => open(game)} />
    {/each}
  </div>
  <Compiling />
  <SavedGames />
  {#each sections as Section (Section)}
    <Section />
  {/each}
  <p class="colophon soft">{t("home-colophon")}</p>
</PageFrame>

{#if chosen}
  <div data-game={chosen.id}><NewGame game={chosen} onclose={() => (chosen = null)} /></div>
{/if}

<style>
  .title {
    margin-bottom: 22px;
    text-align: center;
  }
  h1 {
    margin-right: -0.2em;
    font-size: clamp(1.75rem, 7vw, 3.4rem);
    letter-spacing: 0.2em;
    text-transform: uppercase;
  }
  .ornament {
    display: flex;
    gap: 12px;
    align-items: center;
    max-width: min(26rem, 80%);
    margin: 0 auto 4px;
  }
  .ornament::before,
  .ornament::after {
    flex: 1;
    border-top: 3px double var(--rule-strong);
    content: "";
  }
  .title p {
    color: var(--ink-soft);
    font: italic 1.15rem / 1.25 var(--serif);
    text-wrap: balance;
  }
  .games {
    display: grid;
    grid-template-columns: repeat(4, minmax(0, 1fr));
    gap: 20px;
  }
  .colophon {
    max-width: 50rem;
    margin: 32px auto 0;
    font-size: 0.88rem;
    text-align: center;
    text-wrap: balance;
  }
  @media (max-width: 760px) {
    .games {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      gap: 10px;
    }
  }
</style>
