<script lang="ts">
  import { manifestOf } from "$lib/game/registry";
  import { has, t } from "$lib/text/i18n.svelte";
  import HouseNote from "../HouseNote.svelte";
  import Dialog from "./Dialog.svelte";

  let { game, house = [], onclose }: { game: string; house?: string[]; onclose: () => void } = $props();

  const NUMERALS = ["I", "II", "III", "IV", "V", "VI"];
  const parts = $derived(NUMERALS.map((_, index) => `howto-${game}-${index + 1}`).filter(has));
</script>

<Dialog title={t("howto-title", { game: t(`game-${game}`) })} wide {onclose}>
  <HouseNote lines={house} />
  <p class="aim">{t(`howto-${game}-aim`)}</p>
  <ol>
    {#each parts as part, index (part)}
      <li>
        <h3><span aria-hidden="true">{NUMERALS[index]}</span>{t(`${part}-title`)}</h3>
        <p>{t(part)}</p>
      </li>
    {/each}
  </ol>
  {#snippet footer()}
    <button type="button" class="btn quiet" data-rules="">{t("rules-open")}</button>
    {#if manifestOf(game)?.lesson}
      <a class="btn" href="#/learn/{game}">{t("learn-start")}</a>
    {/if}
    <button type="button" class="btn primary" data-focus onclick={onclose}>{t("howto-close")}</button>
  {/snippet}
</Dialog>

<style>
  .aim {
    font: italic 1.2rem / 1.3 var(--serif);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
    gap: 16px 24px;
    margin: 16px 0 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding-top: 8px;
    border-top: 1px solid var(--rule);
  }
  h3 {
    margin-bottom: 3px;
    font-size: 1.15rem;
  }
  span {
    margin-right: 0.5em;
    color: var(--gold);
  }
  @media (max-width: 760px) {
    .aim {
      font-size: 1.05rem;
      line-height: 1.2;
    }
    ol {
      gap: 7px;
      margin-top: 8px;
      font-size: 0.92rem;
      line-height: 1.2;
    }
    li {
      padding-top: 6px;
    }
    h3 {
      margin: 0;
      font-size: 1.05rem;
    }
  }
</style>
