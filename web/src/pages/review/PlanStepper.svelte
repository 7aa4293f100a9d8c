<!-- Goes through the plan that is drawn on the board, a step at a time. -->
<script lang="ts">
  import ChevronLeft from "@lucide/svelte/icons/chevron-left";
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import { t } from "$lib/text/i18n.svelte";

  interface Props {
    title: string;
    steps: string[];
    /** Whether to tell the whole plan, as nothing else in sight does. */
    listed: boolean;
    /** From 1; 0 is the whole plan. */
    step: number;
  }

  let { title, steps, listed, step = $bindable() }: Props = $props();

  const go = (by: number): number => (step = (step + by + steps.length + 1) % (steps.length + 1));
</script>

<div data-stepper>
  <button type="button" class="btn icon" aria-label={t("review-previous-step")} onclick={() => go(-1)}>
    <ChevronLeft size={20} />
  </button>
  <p aria-live="polite">
    <strong>{step ? t("review-step", { plan: title, step, steps: steps.length }) : title}</strong>
    {step ? steps[step - 1] : listed ? steps.map((text, at) => `${at + 1}.\u00a0${text}`).join(" · ") : ""}
  </p>
  <button type="button" class="btn icon" aria-label={t("review-next-step")} onclick={() => go(1)}>
    <ChevronRight size={20} />
  </button>
</div>

<style>
  div {
    display: flex;
    gap: 8px;
    align-items: center;
    min-width: 0;
    padding: 4px 0;
  }
  p {
    flex: 1;
    font-size: 0.95rem;
    font-variant-numeric: lining-nums;
    line-height: 1.1;
  }
  strong {
    display: block;
    color: var(--gold);
  }
</style>
