<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import { solvedCount } from "./progress.svelte";
</script>

<section class="chapter">
  <header><h2>{t("puzzles-title")}</h2></header>
  <div>
    <p class="soft">{t("puzzles-note", { solved: solvedCount() })}</p>
    <a class="btn" href="#/puzzles/today">{t("puzzle-today")}</a>
    <a class="btn" href="#/puzzles">{t("puzzles-all")}</a>
  </div>
</section>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
  }
  p {
    flex: 1 1 20rem;
  }
  @media (max-width: 760px) {
    a {
      flex: 1 1 auto;
    }
  }
</style>
