<script lang="ts">
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onMount } from "svelte";
  import { ApiError, postOnce } from "$lib/api/client";
  import { phone } from "$lib/browser/media";
  import { keepAwake } from "$lib/real/wake-lock";
  import { navigate } from "$lib/router.svelte";
  import ReadOnlyScreen from "$lib/table/screens/ReadOnlyScreen.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { toast } from "$lib/ui/dialogs/notices.svelte";
  import Details from "../editor/Details.svelte";
  import { type EditorStore, positionOf } from "../editor/store.svelte";
  import Tools from "../editor/Tools.svelte";

  let { store, seq, table }: { store: EditorStore; seq: number; table: string } = $props();
  let detailed = $state(false);

  onMount(keepAwake);
  // A narrow bar has no room for it.
  onMount(() => void (phone.current && toast(t("editor-help"))));

  async function correct(): Promise<void> {
    await store.settled;
    try {
      await postOnce(`/tables/${table}/corrections`, { seq, position: positionOf(store.draft) });
    } catch (error) {
      // Another phone has moved the game on, so this position is of no more use.
      const stale = error instanceof ApiError && error.code === "stale";
      toast(stale ? t("real-differs-stale") : (error as Error).message, { error: true });
      if (!stale) return;
    }
    navigate(`/table/${table}`, { replace: true });
  }
</script>

<ReadOnlyScreen
  session={store.session}
  title={t("real-differs")}
  back="#/table/{table}"
  backLabel={t("ui-cancel")}
>
  {#snippet bar()}
    <p class="soft">{t("editor-help")}</p>
    <button
      type="button"
      class="btn icon"
      aria-label={t("table-undo")}
      disabled={!store.past.length}
      onclick={() => store.undo()}
    >
      <Undo size={18} />
    </button>
    <button type="button" class="btn details" onclick={() => (detailed = true)}>{t("editor-details")}</button>
    <button type="button" class="btn primary" disabled={!store.past.length} onclick={correct}>
      {t("real-correct")}
    </button>
  {/snippet}
  <Tools {store} />
  {#if detailed}
    <Details {store} correcting onclose={() => (detailed = false)} />
  {/if}
</ReadOnlyScreen>

<style>
  p {
    flex: 1;
    line-height: 1.05;
  }
  @media (max-width: 800px) {
    p {
      display: none;
    }
    .details {
      flex: 1;
      padding: 0 4px;
    }
  }
</style>
