<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import type { Snippet } from "svelte";
  import { t } from "$lib/i18n.svelte";

  let { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
</script>

<section class="plate" aria-label={title}>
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
    top: 6px;
    right: 6px;
    display: flex;
    flex-direction: column;
    width: 21rem;
    max-height: calc(100% - 12px);
    padding: 5px 12px 12px;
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
    section {
      inset: auto 4px 4px;
      width: auto;
      max-height: 52%;
    }
  }
</style>
