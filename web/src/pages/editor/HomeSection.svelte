<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import { navigate } from "$lib/router.svelte";
  import GameRow from "$lib/ui/GameRow.svelte";
</script>

<section class="chapter">
  <header><h2>{t("editor-title")}</h2></header>
  <GameRow
    title={t("editor-title")}
    note={t("editor-note")}
    onchoose={(game) => navigate(`/editor/${game}`)}
  />
</section>
