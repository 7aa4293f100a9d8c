<script lang="ts">
  import Braces from "@lucide/svelte/icons/braces";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onMount } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { openNewTable } from "$lib/api/new-table";
  import ReadOnlyScreen from "$lib/table/screens/ReadOnlyScreen.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { toast } from "$lib/ui/dialogs/notices.svelte";
  import { ASKING } from "../real/setup";
  import Details from "./Details.svelte";
  import FileDialog from "./FileDialog.svelte";
  import type { EditorStore } from "./store.svelte";
  import Tools from "./Tools.svelte";

  let { store }: { store: EditorStore } = $props();
  const narrow = new MediaQuery("max-width: 1180px");
  let open = $state<"details" | "file" | null>(null);

  const buttons = $derived([
    { label: t("table-undo"), Icon: Undo, onclick: () => store.undo(), disabled: !store.past.length },
    { label: t("editor-details"), Icon: SlidersHorizontal, onclick: () => (open = "details") },
    { label: t("editor-file"), Icon: Braces, onclick: () => (open = "file") },
  ]);

  onMount(() => store.followOtherTabs());
  // A narrow bar has no room for it.
  onMount(() => void (narrow.current && toast(t("editor-help"))));

  async function play(real: boolean): Promise<void> {
    await store.settled;
    const position = store.dealt();
    const { hidden_hands: _, ...open } = position.options ?? {};
    openNewTable("/tables/import", real ? { ...position, options: { ...open, ...ASKING } } : position);
  }
</script>

<ReadOnlyScreen session={store.session} title={t("editor-title")} back="#/" backLabel={t("ui-home")}>
  {#snippet bar()}
    <p class="soft">{narrow.current ? "" : t("editor-help")}</p>
    {#each buttons as { label, Icon, onclick, disabled }}
      <button
        type="button"
        class={["btn", { icon: narrow.current }]}
        title={label}
        aria-label={label}
        {onclick}
        {disabled}
      >
        <Icon size={18} />{narrow.current ? "" : label}
      </button>
    {/each}
    <button type="button" class="btn real" onclick={() => play(true)}>{t("real-title")}</button>
    <button type="button" class="btn primary" onclick={() => play(false)}>{t("editor-play")}</button>
  {/snippet}
  <Tools {store} />
  {#if open === "details"}
    <Details {store} onclose={() => (open = null)} />
  {:else if open === "file"}
    <FileDialog {store} onclose={() => (open = null)} />
  {/if}
</ReadOnlyScreen>

<style>
  p {
    flex: 1;
    line-height: 1.05;
  }
  @media (max-width: 560px) {
    p {
      display: none;
    }
    .real {
      flex: 1;
      padding: 0 2px;
      font-size: 0.85rem;
      line-height: 0.95;
    }
  }
</style>
