<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { whileOpen } from "$lib/ui/dialogs/questions.svelte";
  import { returnFocus, skipCovered } from "$lib/ui/focus";

  interface Props {
    title: string;
    /** Whether it stands on the foot of the log and grows upwards, leaving the tracks in sight. */
    low?: boolean;
    /** It opened by itself, and so leaves the focus where it is. */
    unasked?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  let { title, low = false, unasked = false, onclose, children }: Props = $props();
  const opener = document.activeElement;

  whileOpen(() => !unasked, { close: () => onclose(), passive: true });

  function borrowFocus(panel: HTMLElement): () => void {
    if (!unasked && !panel.contains(document.activeElement)) panel.focus();
    return () => returnFocus(panel, opener, document.querySelector("[popovertarget]"));
  }
</script>

<section
  class={["framed", { low }]}
  aria-label={title}
  tabindex="-1"
  {@attach borrowFocus}
  {@attach skipCovered}
>
  <header>
    <h2>{title}</h2>
    <button type="button" class="btn quiet icon" aria-label={t("ui-close")} onclick={onclose}>
      <X size={18} />
    </button>
  </header>
  {@render children()}
</section>

<style>
  section {
    position: absolute;
    top: 3px;
    right: 3px;
    display: flex;
    flex-direction: column;
    width: 16.3rem;
    max-height: calc(100% - 12px);
    padding: 5px 12px 12px;
    outline: none;
  }
  .low {
    top: auto;
    bottom: 3px;
  }
  @supports (anchor-name: --log) {
    .low {
      bottom: calc(anchor(--log bottom, 0px) + 3px);
    }
  }
  header {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin-right: -6px;
  }
  h2 {
    font-size: 1.2rem;
  }
  @media (max-height: 560px) {
    section,
    .low {
      inset: 3px 3px auto auto;
      width: 19rem;
    }
  }
  @media (max-width: 760px) and (min-height: 561px), (max-width: 559px) {
    section,
    .low {
      inset: auto 4px 4px;
      width: auto;
      max-height: 52%;
    }
  }
</style>
