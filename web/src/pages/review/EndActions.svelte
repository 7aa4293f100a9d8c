<script lang="ts">
  import { t } from "$lib/i18n.svelte";
  import type { LiveSession } from "$lib/session/live.svelte";

  let { session }: { session: LiveSession } = $props();
</script>

<a class="btn" href="#/review/{session.table.id}">{t("review-open")}</a>
