<script lang="ts">
  import { navigate, route } from "$lib/router.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import { inbox } from "./inbox.svelte";

  $effect(() => {
    route.path;
    inbox.check();
  });
</script>

<svelte:document onvisibilitychange={() => document.hidden || inbox.check()} />

{#each inbox.first ? [inbox.first] : [] as { id, kind, by, game, table, campaign } (id)}
  <Dialog title={t("notice-title")} onclose={() => inbox.dismiss(id)}>
    <p data-notice={kind}>
      {t(`notice-${kind}`, {
        name: by || t("notice-somebody"),
        game: game ? t(`game-${game}`) : "",
        campaign: campaign ?? t("game-legacy"),
      })}
    </p>
    {#snippet footer()}
      {#if table && route.path[1] !== table}
        <button
          type="button"
          class="btn"
          onclick={() => {
            navigate(`/table/${table}`);
            inbox.dismiss(id);
          }}
        >
          {t("campaign-resume")}
        </button>
      {/if}
      <button type="button" class="btn primary" data-focus onclick={() => inbox.dismiss(id)}>
        {t("notice-close")}
      </button>
    {/snippet}
  </Dialog>
{/each}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
