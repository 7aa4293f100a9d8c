<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import ChevronsLeft from "@lucide/svelte/icons/chevrons-left";
  import ChevronsRight from "@lucide/svelte/icons/chevrons-right";
  import { t } from "$lib/text/i18n.svelte";
  import type { Moment } from "./types";

  let {
    moments,
    caption,
    index = $bindable(),
  }: { moments: Moment[]; caption: string; index: number } = $props();

  const last = $derived(moments.length - 1);
  const starts = $derived(moments.flatMap(({ turn }, at) => (turn !== moments[at - 1]?.turn ? [at] : [])));
  const back = $derived([
    { label: t("review-previous-turn"), Icon: ChevronsLeft, to: starts.findLast((at) => at < index) ?? 0 },
    { label: t("review-previous-move"), Icon: ChevronLeft, to: Math.max(0, index - 1) },
  ]);
  const forward = $derived([
    { label: t("review-next-move"), Icon: ChevronRight, to: Math.min(last, index + 1) },
    { label: t("review-next-turn"), Icon: ChevronsRight, to: starts.find((at) => at > index) ?? last },
  ]);
</script>

{#snippet buttons(side: string, steps: typeof back)}
  <div class={side}>
    {#each steps as { label, Icon, to }}
      <button
        type="button"
        class="btn quiet icon"
        aria-label={label}
        title={label}
        onclick={() => (index = to)}
      >
        <Icon size={22} />
      </button>
    {/each}
  </div>
{/snippet}

{@render buttons("back", back)}
<input
  type="range"
  min="0"
  max={last}
  aria-label={t("review-slider")}
  aria-valuetext={caption}
  bind:value={index}
>
{@render buttons("forward", forward)}

<style>
  div {
    display: flex;
    grid-row: 2;
    align-items: center;
  }
  .forward {
    grid-column: 3;
  }
  input {
    grid-area: 2 / 2;
    min-width: 0;
    height: 44px;
    margin: 0;
    accent-color: var(--accent);
  }
</style>
