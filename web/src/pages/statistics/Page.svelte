<script lang="ts">
  import { api } from "$lib/api/client";
  import type { Schemas } from "$lib/api/types";
  import { allOf } from "$lib/game/additions";
  import { site } from "$lib/site.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import PageFrame from "$lib/ui/PageFrame.svelte";
  import Results from "./Results.svelte";
</script>

<PageFrame title={t("stats-title")}>
  {#await api<Schemas["Statistics"]>("GET", "/statistics") then { results }}
    {#each site.catalogue.games.filter(({ id }) => results.some(({ game }) => game === id)) as game (game.id)}
      <section class="chapter" data-game={game.id}>
        <header><h2>{t(`game-${game.id}`)}</h2></header>
        <div>
          <Results game={game.id} by="difficulty" order={game.difficulties} {results} />
          <Results game={game.id} by="role" order={allOf(game, "roles")} {results} />
        </div>
      </section>
    {/each}
    <p class="soft">{results.length ? t("stats-note") : t("stats-none")}</p>
  {:catch error}
    <p>{error.message}</p>
  {/await}
</PageFrame>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
    gap: 14px 40px;
    align-items: start;
  }
  p {
    margin-top: 24px;
    text-align: center;
  }
</style>
