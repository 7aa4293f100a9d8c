<script lang="ts">
  import { api } from "$lib/api/client";
  import type { Schemas } from "$lib/api/types";
  import { t } from "$lib/i18n.svelte";
  import { site } from "$lib/site.svelte";
  import Frame from "$lib/ui/Frame.svelte";
  import Results from "./Results.svelte";
</script>

<Frame title={t("stats-title")}>
  {#await api<Schemas["Statistics"]>("GET", "/statistics") then { results }}
    {#each site.catalogue.games.filter(({ id }) => results.some(({ game }) => game === id)) as game (game.id)}
      <section class="chapter" data-game={game.id}>
        <header><h2>{t(`game-${game.id}`)}</h2></header>
        <div>
          <Results game={game.id} by="difficulty" order={game.difficulties} {results} />
          <Results game={game.id} by="role" order={game.roles} {results} />
        </div>
      </section>
    {/each}
    <p class="soft">{results.length ? t("stats-note") : t("stats-none")}</p>
  {:catch error}
    <p>{error.message}</p>
  {/await}
</Frame>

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
