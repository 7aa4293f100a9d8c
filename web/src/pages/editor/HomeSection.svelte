<script lang="ts">
  import { navigate } from "$lib/router.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import GameRow from "$lib/ui/GameRow.svelte";
</script>

<details class="chapter">
  <summary>{t("editor-title")}</summary>
  <GameRow
    part="editor"
    title={t("editor-title")}
    note={t("editor-note")}
    onchoose={(game) => navigate(`/editor/${game}`)}
  />
</details>

<style>
  summary {
    width: fit-content;
    padding-block: 10px;
    color: var(--ink-soft);
    font: 600 1.2rem var(--serif);
    cursor: pointer;
  }
</style>
