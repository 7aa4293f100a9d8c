<!-- One lasting change: its mark, what it is, and what that means in play. -->
<script lang="ts">
  import type { Snippet } from "svelte";

  interface Props {
    text: string;
    note?: string;
    harm?: boolean;
    /** Its mark. */
    children: Snippet;
  }

  const { text, note, harm = false, children }: Props = $props();
</script>

<li class={{ harm }}>
  <span aria-hidden="true">{@render children()}</span>
  <p><b>{text}</b>{note}</p>
</li>

<style>
  li {
    --tone: var(--gold);
    display: flex;
    gap: 10px;
    align-items: center;
    padding: 6px 10px 6px 8px;
    border-left: 3px solid var(--tone);
    background: color-mix(in srgb, #e0bb62 15%, var(--paper-raised));
    line-height: 1.2;
    text-align: left;
  }
  .harm {
    --tone: var(--danger);
    background: color-mix(in srgb, var(--danger) 10%, var(--paper-raised));
  }
  span {
    display: grid;
    flex: none;
    place-items: center;
    min-width: 42px;
    color: var(--tone);
    font: 600 1.9rem / 1 var(--serif);
    font-variant-numeric: lining-nums;
  }
  p {
    min-width: 0;
    overflow-wrap: anywhere;
  }
  b {
    display: block;
  }
</style>
