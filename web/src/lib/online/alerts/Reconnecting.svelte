<script lang="ts">
  import { untrack } from "svelte";
  import type { Room } from "$lib/session/room.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { toast } from "$lib/ui/dialogs/notices.svelte";

  let { room }: { room: Room } = $props();

  let dropped = false;

  $effect(() => {
    const { state } = room.socket;
    if (dropped && state === "open") untrack(() => toast(t("net-mended")));
    dropped = state === "dropped";
  });
</script>

{#if room.socket.state === "dropped"}
  <p role="alert">{t("net-dropped")}</p>
{/if}

<style>
  p {
    position: fixed;
    z-index: 20;
    inset: 60px 8px auto;
    width: fit-content;
    margin: auto;
    padding: 8px 16px;
    border-radius: var(--radius);
    background: var(--yellow);
    color: var(--on-yellow);
    box-shadow: var(--shadow);
    font-weight: 700;
  }
</style>
