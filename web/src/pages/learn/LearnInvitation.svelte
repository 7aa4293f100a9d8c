<!-- The home page's invitation to the lessons and the rules. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import { gamesWith } from "$lib/game/registry";
  import { settings } from "$lib/settings.svelte";
  import { t } from "$lib/text/i18n.svelte";
</script>

<section aria-labelledby="learn-offer">
  <p><strong id="learn-offer">{t("learn-offer")}</strong> {t("learn-offer-note")}</p>
  {#each gamesWith("lesson") as { id: game }, index (game)}
    <a
      class={["btn", { primary: !index && !settings.introduced.length }]}
      href="#/learn/{game}"
      aria-label={t("learn-game", { game: t(`game-${game}`) })}
    >
      {t(`game-${game}`)}
    </a>
  {/each}
  <a class="btn quiet" href="#/rules"><BookOpen size={18} />{t("rules-open")}</a>
</section>

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
    margin-bottom: 16px;
    padding: 8px 10px 8px 16px;
    border-block: 1px solid var(--gold);
    background: color-mix(in srgb, #ffcf3f 12%, var(--paper-raised));
  }
  p {
    flex: 1 1 14rem;
    line-height: 1.15;
  }
  strong {
    margin-right: 4px;
    font: 600 1.2rem var(--serif);
  }
  @media (max-width: 760px) {
    section {
      gap: 4px;
      padding: 8px;
    }
    p {
      flex-basis: 65%;
      order: -2;
    }
    /* Beside the words, which leaves one row for the games. */
    .quiet {
      flex: 0 1 30%;
      order: -1;
    }
    a {
      flex: auto;
      padding: 0 0.4em;
    }
  }
</style>
