<!-- The year on the map, game by game. The last step is the world as it was left. -->
<script lang="ts">
  import Pause from "@lucide/svelte/icons/pause";
  import Play from "@lucide/svelte/icons/play";
  import { list, t } from "$lib/text/i18n.svelte";
  import { isRecorded, resultOf, when } from "../actions";
  import type { Campaign } from "../campaign.svelte";
  import MarkedMap from "../overview/MarkedMap.svelte";

  const { campaign }: { campaign: Campaign } = $props();
  const { view } = $derived(campaign);

  const DWELL = 1100;
  const games = $derived(view.calendar.filter(isRecorded));
  let step = $derived(games.length);
  let playing = $state(false);

  const game = $derived(games.at(step));
  const changed = $derived(game ? [...game.left.panic.map(({ city }) => city), ...game.left.ruins] : []);
  const title = $derived(game ? `${when(game)} · ${resultOf(game)}` : t("campaign-map"));

  $effect(() => {
    if (step === games.length) playing = false;
    const timer = playing ? setTimeout(() => (step += 1), DWELL) : undefined;
    return () => clearTimeout(timer);
  });

  function toggle(): void {
    if (step === games.length) step = 0;
    playing = !playing;
  }
</script>

<section class="chapter">
  <header><h2>{t("campaign-replay")}</h2></header>
  <div class="panel">
    <MarkedMap {campaign} marks={game?.map ?? view} named={changed} ringed={changed} />
    <div class="controls">
      <button type="button" class="btn primary" data-replay onclick={toggle}>
        {#if playing}
          <Pause size={18} />{t("campaign-replay-pause")}
        {:else}
          <Play size={18} />{t("campaign-replay-play")}
        {/if}
      </button>
      <input
        type="range"
        max={games.length}
        aria-label={t("campaign-replay")}
        aria-valuetext={title}
        bind:value={step}
        oninput={() => (playing = false)}
      >
      <p data-replayed>
        <b>{title}</b>
        {#if game?.lost.length}
          <span>{t("campaign-game-lost", { names: list(game.lost.map(campaign.character)) })}</span>
        {:else}
          <i>{game && view.notes[game.month]}</i>
        {/if}
      </p>
    </div>
  </div>
</section>

<style>
  .panel {
    max-width: 165dvh;
    margin: auto;
    border-color: var(--rule-strong);
    border-radius: 0;
  }
  .controls {
    display: flex;
    flex-wrap: wrap;
    gap: 0 16px;
    align-items: center;
    padding: 6px 12px;
    border-top: 1px solid var(--rule);
  }
  .btn {
    min-width: 9.5rem;
  }
  input {
    flex: 1 1 7rem;
    min-width: 0;
    height: 44px;
    accent-color: var(--accent);
  }
  p {
    flex: 1 1 17rem;
    min-width: 0;
    min-height: 2.9em;
  }
  b,
  i {
    display: block;
    font: 600 1.2rem var(--serif);
  }
  i {
    overflow: hidden;
    font: italic 500 1rem var(--serif);
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  span {
    color: var(--danger);
  }
</style>
