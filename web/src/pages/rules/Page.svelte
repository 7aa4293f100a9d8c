<!-- #/rules/GAME/TOPIC -->
<script lang="ts">
  import { gamesWith, manifestOf } from "$lib/game/registry";
  import { site } from "$lib/site.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import ErrorPage from "$lib/ui/ErrorPage.svelte";
  import PageFrame from "$lib/ui/PageFrame.svelte";
  import Reference from "./Reference.svelte";

  const { path }: { path: string[] } = $props();
  const game = $derived(path[0] ?? gamesWith()[0].id);
</script>

{#if site.describe(game) && manifestOf(game)}
  <PageFrame title={t("rules-of", { game: t(`game-${game}`) })} {game}>
    <div>
      {#each gamesWith() as { id } (id)}
        <a
          class={["btn", { primary: id === game }]}
          href="#/rules/{id}"
          aria-current={id === game ? "page" : null}
        >
          {t(`game-${id}`)}
        </a>
      {/each}
      {#if manifestOf(game)?.lesson}
        <a class="btn quiet" href="#/learn/{game}">{t("learn-start")}</a>
      {/if}
    </div>
    <Reference {game} topic={path[1]} />
  </PageFrame>
{:else}
  <ErrorPage text={t("ui-no-page")} />
{/if}

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    justify-content: center;
    margin-bottom: 20px;
  }
</style>
