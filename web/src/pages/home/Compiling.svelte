<script lang="ts">
  import { onMount } from "svelte";
  import { api } from "$lib/api/client";
  import type { Schemas } from "$lib/api/types";
  import { t } from "$lib/text/i18n.svelte";

  const INTERVAL = 2000;

  let progress = $state<number | null>(null);

  onMount(() => {
    let open = true;
    async function follow(): Promise<void> {
      if (!open) return;
      const build = await api<Schemas["BuildProgress"]>("GET", "/build").catch(() => null);
      progress = build?.progress ?? null;
      if (progress !== null) setTimeout(follow, INTERVAL);
    }
    follow();
    return () => (open = false);
  });
</script>

{#if progress !== null}
  <label class="soft">
    <progress value={progress}></progress>
    {t("build-compiling")}
  </label>
{/if}

<style>
  label {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 12px;
    align-items: center;
    justify-content: center;
    margin-top: 18px;
    font-size: 0.9rem;
    text-align: center;
  }
  progress {
    width: 7rem;
    accent-color: var(--accent);
  }
</style>
