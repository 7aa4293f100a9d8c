<script lang="ts">
  import Braces from "@lucide/svelte/icons/braces";
  import SlidersHorizontal from "@lucide/svelte/icons/sliders-horizontal";
  import Undo from "@lucide/svelte/icons/undo-2";
  import { onMount } from "svelte";
  import { MediaQuery } from "svelte/reactivity";
  import { t } from "$lib/i18n.svelte";
  import { openNewTable } from "$lib/opening";
  import StillScreen from "$lib/table/StillScreen.svelte";
  import { toast } from "$lib/ui/notices.svelte";
  import type { Bench } from "./bench.svelte";
  import Details from "./Details.svelte";
  import FileDialog from "./FileDialog.svelte";
  import Tools from "./Tools.svelte";

  let { bench }: { bench: Bench } = $props();
  const narrow = new MediaQuery("max-width: 1180px");
  let open = $state<"details" | "file" | null>(null);

  const buttons = $derived([
    { label: t("table-undo"), Icon: Undo, onclick: () => bench.undo(), disabled: !bench.past.length },
    { label: t("editor-details"), Icon: SlidersHorizontal, onclick: () => (open = "details") },
    { label: t("editor-file"), Icon: Braces, onclick: () => (open = "file") },
  ]);

  onMount(() => bench.followOtherTabs());
  // A narrow bar has no room for it.
  onMount(() => void (narrow.current && toast(t("editor-help"))));

  async function play(): Promise<void> {
    await bench.settled;
    openNewTable("/tables/import", bench.dealt());
  }
</script>

<StillScreen session={bench.session} title={t("editor-title")} back="#/" backLabel={t("ui-home")}>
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
    <button type="button" class="btn primary" onclick={play}>{t("editor-play")}</button>
  {/snippet}
  <Tools {bench} />
  {#if open === "details"}
    <Details {bench} onclose={() => (open = null)} />
  {:else if open === "file"}
    <FileDialog {bench} onclose={() => (open = null)} />
  {/if}
</StillScreen>

<style>
  p {
    flex: 1;
    line-height: 1.05;
  }
</style>
