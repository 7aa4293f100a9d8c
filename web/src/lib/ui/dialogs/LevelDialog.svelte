<script lang="ts">
  import { site } from "$lib/site.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { named } from "$lib/text/names";
  import Dialog from "./Dialog.svelte";

  let { game, answer }: { game: string; answer: (level: string | null) => void } = $props();
</script>

<Dialog title={t("level-title")} onclose={() => answer(null)}>
  <p>{t("level-text")}</p>
  {#snippet footer()}
    {#each site.describe(game)?.difficulties ?? [] as level (level)}
      <button type="button" class="btn" onclick={() => answer(level)}>
        {named(game, "difficulty", level)}
      </button>
    {/each}
  {/snippet}
</Dialog>
