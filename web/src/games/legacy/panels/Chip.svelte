<!-- A small label that explains itself when pointed at or pressed. -->
<script lang="ts">
  import type { Snippet } from "svelte";
  import type { LegacyUiState } from "../types";

  interface Props {
    ui: LegacyUiState;
    title: string;
    notes: string[];
    tone?: string;
    /** Where its link opens the rules. */
    topic?: string;
    children: Snippet;
  }

  const { ui, title, notes, tone = "ink", topic = "campaign", children }: Props = $props();
  const content = () => ({ title, topic, notes, offers: [] });
</script>

<button
  type="button"
  style:color="var(--{tone})"
  onclick={(event) => ui.open({ anchor: event.currentTarget, content })}
  {...ui.tipping(content)}
>
  {@render children()}
</button>

<style>
  button {
    display: inline-flex;
    gap: 4px;
    align-items: center;
    min-height: 24px;
    padding: 0 7px 0 5px;
    border: 1px solid var(--rule);
    border-radius: 12px;
    background: var(--paper-raised);
    font-size: 0.875rem;
    line-height: 1;
    cursor: help;
  }
  @media (pointer: coarse) {
    button {
      min-width: 44px;
      min-height: 44px;
      padding: 0 10px;
    }
  }
</style>
