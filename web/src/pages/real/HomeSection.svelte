<script lang="ts">
  import { navigate } from "$lib/router.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import GameRow from "$lib/ui/GameRow.svelte";
</script>

<section class="chapter">
  <header><h2>{t("real-title")}</h2></header>
  <GameRow title={t("real-title")} note={t("real-note")} onchoose={(game) => navigate(`/real/${game}`)} />
</section>
