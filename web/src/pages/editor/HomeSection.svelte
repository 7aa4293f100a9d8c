<script lang="ts">
  import { navigate } from "$lib/router.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import GameRow from "$lib/ui/GameRow.svelte";
</script>

<section class="chapter">
  <header><h2>{t("editor-title")}</h2></header>
  <GameRow
    part="editor"
    title={t("editor-title")}
    note={t("editor-note")}
    onchoose={(game) => navigate(`/editor/${game}`)}
  />
</section>
