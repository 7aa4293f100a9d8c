<script lang="ts">
  import Flag from "@lucide/svelte/icons/flag";
  import { RealSession } from "$lib/real/session.svelte";
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";

  let { session }: { session: LiveSession } = $props();
</script>

{#if session instanceof RealSession && !session.readOnly && session.table.status === "playing"}
  <button type="button" class="btn quiet" onclick={() => (session.ending = true)}>
    <Flag size={18} />{t("real-end")}
  </button>
{/if}
