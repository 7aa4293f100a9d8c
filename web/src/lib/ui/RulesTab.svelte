<!-- A corner of the card before it that opens the rules there. A right click or a long press on the card does too. -->
<script lang="ts">
  import BookText from "@lucide/svelte/icons/book-text";
  import { on } from "svelte/events";
  import { t } from "$lib/text/i18n.svelte";

  const { topic }: { topic: string } = $props();

  const follow = (tab: HTMLElement) =>
    on(tab.previousElementSibling as Element, "contextmenu", (event) => {
      event.preventDefault();
      tab.click();
    });
</script>

<!-- The keyboard's way is the link in the card's menu. -->
<span aria-hidden="true" title={t("rules-open")} data-rules={topic} {@attach follow}>
  <BookText size={12} />
</span>

<style>
  span {
    position: absolute;
    z-index: 1;
    top: -7px;
    right: -4px;
    display: none;
    padding: 2px;
    border: 1px solid var(--rule-strong);
    border-radius: 50%;
    background: var(--paper-raised);
    color: var(--accent);
  }
  @media (hover: hover) {
    :global(:hover) > span {
      display: flex;
    }
  }
</style>
