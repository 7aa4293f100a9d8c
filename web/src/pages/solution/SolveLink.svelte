<script lang="ts">
  import type { Table } from "$lib/api/types";
  import { t } from "$lib/text/i18n.svelte";

  const { table }: { table: Table } = $props();
</script>

{#if table.views[0]?.outcome?.startsWith("lost") && !table.real}
  <a class="btn" href="#/solution/{table.id}">{t("solve-open")}</a>
{/if}
