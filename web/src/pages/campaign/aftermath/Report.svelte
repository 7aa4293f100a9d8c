<!-- After a game: how it ended, what it left behind, and what comes next. -->
<script lang="ts">
  import MoveRight from "@lucide/svelte/icons/move-right";
  import { t } from "$lib/text/i18n.svelte";
  import { say } from "../../../games/legacy/words";
  import { arrive, resultOf, when } from "../actions";
  import type { Campaign } from "../campaign.svelte";
  import MarkedMap from "../overview/MarkedMap.svelte";
  import type { Recorded } from "../types";
  import LeftBehind from "./LeftBehind.svelte";

  const { campaign, game }: { campaign: Campaign; game: Recorded } = $props();
  const { left, map, outcome } = $derived(game);
  const changed = $derived([...left.panic.map(({ city }) => city), ...left.ruins]);
  const onward = $derived.by(() => {
    if (!left.next) return t("campaign-left-last");
    const months = { month: t(`month-${game.month}`), next: t(`month-${left.next.month}`) };
    const way = left.next.month === game.month ? "again" : outcome === "won" ? "onward" : "beaten";
    return t(`campaign-left-${way}`, months);
  });
</script>

<article class={["framed", { won: outcome === "won" }]} tabindex="-1" aria-labelledby="left" {@attach arrive}>
  <header>
    <div>
      <p class="caption">{when(game)}</p>
      <h2 id="left">{t("campaign-left")}</h2>
      <p class="why">{say(`end-${outcome}`)}</p>
    </div>
    <strong>{resultOf(game)}</strong>
  </header>
  <div class="marks"><LeftBehind {campaign} {left} /></div>
  <div class="world">
    <MarkedMap {campaign} marks={map} named={changed} ringed={changed} />
  </div>
  <footer>
    {#if left.next}
      <div class="funding">
        <p class="caption" aria-hidden="true">{t("campaign-funding")}</p>
        <b role="img" aria-label={t("campaign-funding-change", left.funding)}>
          <span class="soft">{left.funding.before}</span><MoveRight size={22} />{left.funding.after}
        </b>
      </div>
    {/if}
    <p class="onward">{onward}</p>
    <button type="button" class="btn primary" data-reported onclick={() => campaign.putReportAway()}>
      {t("campaign-read-done")}
    </button>
  </footer>
</article>

<style>
  article {
    --tone: var(--danger);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0 24px;
    margin-top: 12px;
    padding: clamp(16px, 3vw, 24px);
    outline: none;
  }
  .won {
    --tone: var(--good);
  }
  header,
  footer {
    display: flex;
    grid-column: 1 / -1;
    gap: 8px 24px;
    align-items: center;
    justify-content: space-between;
  }
  header {
    gap: 8px;
    padding-bottom: 10px;
    border-bottom: 3px double var(--rule-strong);
  }
  h2 {
    color: var(--accent);
    font-size: clamp(1.4rem, 5vw, 2rem);
  }
  .why,
  .onward {
    font: italic 500 1.15rem / 1.2 var(--serif);
  }
  strong {
    flex: none;
    padding: 4px 0.4em;
    border: 5px double;
    color: var(--tone);
    font: 600 clamp(1rem, 4vw, 2rem) / 1.1 var(--serif);
    letter-spacing: 0.12em;
    rotate: -7deg;
    text-transform: uppercase;
    animation: stamp 0.35s ease-in;
  }
  .world {
    align-self: start;
    margin-top: 16px;
    border: 1px solid var(--rule-strong);
  }
  footer {
    flex-wrap: wrap;
    margin-top: 16px;
    padding-top: 12px;
    border-top: 1px solid var(--rule-strong);
  }
  b {
    display: flex;
    gap: 6px;
    align-items: center;
    font: 600 2rem / 1 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .onward {
    flex: 1 1 10rem;
  }
  .btn {
    flex: 0 1 12rem;
    margin-left: auto;
  }
  @media (min-width: 800px) {
    article {
      grid-template-columns: minmax(19.5rem, 1fr) minmax(0, 1.8fr);
    }
  }
  @media (max-width: 560px) {
    .btn {
      flex-basis: 100%;
    }
  }
  @keyframes stamp {
    from {
      scale: 1.8;
    }
  }
</style>
