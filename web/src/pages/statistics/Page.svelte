<script lang="ts">
  import { api } from "$lib/api/client";
  import type { Schemas } from "$lib/api/types";
  import { allOf } from "$lib/game/additions";
  import { site } from "$lib/site.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Choice from "$lib/ui/forms/Choice.svelte";
  import PageFrame from "$lib/ui/PageFrame.svelte";
  import Results from "./Results.svelte";

  const QUERIES = { all: "", alone: "?helped=false", helped: "?helped=true" };

  let which = $state<keyof typeof QUERIES>("all");
</script>

<PageFrame title={t("stats-title")}>
  <Choice
    label={t("stats-help")}
    bind:value={which}
    options={["all", "alone", "helped"]}
    text={(one) => t(`stats-help-${one}`)}
    note={t("stats-help-note")}
  />
  {#await api<Schemas["Statistics"]>("GET", `/statistics${QUERIES[which]}`) then { results }}
    {#each site.catalogue.games.filter(({ id }) => results.some(({ game }) => game === id)) as game (game.id)}
      <section class="chapter" data-game={game.id}>
        <header><h2>{t(`game-${game.id}`)}</h2></header>
        <div>
          <Results game={game.id} by="difficulty" order={game.difficulties} {results} />
          <Results game={game.id} by="role" order={allOf(game, "roles")} {results} />
        </div>
      </section>
    {/each}
    <p class="soft">
      {results.length ? t("stats-note") : which === "all" ? t("stats-none") : t("stats-none-such")}
    </p>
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
