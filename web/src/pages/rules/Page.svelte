<!-- #/rules/GAME/TOPIC -->
<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import { site } from "$lib/site.svelte";
  import Frame from "$lib/ui/Frame.svelte";
  import Mishap from "$lib/ui/Mishap.svelte";
  import { hasRules } from "./contents";
  import Reference from "./Reference.svelte";

  const { path }: { path: string[] } = $props();
  const game = $derived(path[0] ?? "pandemic");
</script>

{#if hasRules(game)}
  <Frame title={t("rules-of", { game: t(`game-${game}`) })} {game}>
    <div>
      {#each site.catalogue.games.filter(({ id }) => hasRules(id)) as { id } (id)}
        <a
          class={["btn", { primary: id === game }]}
          href="#/rules/{id}"
          aria-current={id === game ? "page" : null}
        >
          {t(`game-${id}`)}
        </a>
      {/each}
      <a class="btn quiet" href="#/learn/{game}">{t("learn-start")}</a>
    </div>
    <Reference {game} topic={path[1]} />
  </Frame>
{:else}
  <Mishap text={t("ui-no-page")} />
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
