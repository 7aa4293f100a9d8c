<!-- How a finished daily deal went, beside the expert bot's game. -->
<script lang="ts">
  import { onMount } from "svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { askExpert, type Daily } from "./daily.svelte";

  const { daily }: { daily: Daily } = $props();
  let failed = $state(false);

  onMount(() => void askExpert(daily.table).catch(() => (failed = true)));
</script>

<span data-daily={daily.game} aria-live="polite">
  {t("daily-yours", { ...daily.yours })}
  {#if daily.expert}
    {t("daily-expert", { ...daily.expert })}
  {:else}
    {t(failed ? "daily-expert-failed" : "daily-expert-playing")}
  {/if}
</span>
