<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import { t } from "$lib/i18n.svelte";

  interface Props {
    title: string;
    /** Whether it stands on the foot of the log and grows upwards, leaving the tracks in sight. */
    low?: boolean;
    onclose: () => void;
    children: Snippet;
  }

  let { title, low = false, onclose, children }: Props = $props();
</script>

<section class={["plate", { low }]} aria-label={title}>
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
  @media (max-width: 760px) {
    section,
    .low {
      inset: auto 4px 4px;
      width: auto;
      max-height: 52%;
    }
  }
</style>
