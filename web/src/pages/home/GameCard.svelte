<script lang="ts">
  import type { Description } from "$lib/api/types";
  import { manifestOf } from "$lib/game/registry";
  import { t } from "$lib/text/i18n.svelte";

  let { game, index, onclick }: { game: Description; index: number; onclick: () => void } = $props();

  const Cover = $derived(manifestOf(game.id)?.Cover);
</script>

<button type="button" class="framed" data-game={game.id} {onclick}>
  <svg viewBox="0 0 600 440" aria-hidden="true"><Cover /></svg>
  <span class="caption" aria-hidden="true"
    >{t("home-plate", { numeral: ["I", "II", "III", "IV"][index] ?? index + 1 })}</span
  >
  <span class="name">{t(`game-${game.id}`)}</span>
  <span class="blurb soft">{t(`game-${game.id}-blurb`)}</span>
  <span class="players">{t("home-players", { most: Math.max(...game.players) })}</span>
</button>

<style>
  button {
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: 11px 11px 14px;
    color: var(--ink);
    transition:
      translate 0.18s,
      border-color 0.18s;
  }
  button:hover {
    border-color: var(--accent);
    translate: 0 -3px;
  }
  svg {
    width: 100%;
    margin-bottom: 10px;
    border: 1px solid var(--rule-strong);
    background: var(--paper);
    stroke-linejoin: round;
    stroke-linecap: round;
  }
  .caption {
    font-size: 0.68rem;
  }
  .name {
    color: var(--accent);
    font: 600 1.6rem / 1.15 var(--serif);
  }
  .blurb {
    flex: 1;
    margin: 2px 4px 6px;
    line-height: 1.2;
    text-wrap: balance;
  }
  .players {
    font: italic 0.98rem var(--serif);
    font-variant-numeric: lining-nums;
    text-wrap: balance;
  }
  @media (max-width: 760px) {
    button {
      padding: 8px 8px 11px;
    }
    .name {
      font-size: 1.3rem;
    }
    .blurb {
      margin-inline: 0;
      font-size: 0.9rem;
    }
  }
</style>
