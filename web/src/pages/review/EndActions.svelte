<script lang="ts">
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";

  let { session }: { session: LiveSession } = $props();
</script>

<a class="btn" href="#/review/{session.table.id}">{t("review-open")}</a>
