<!-- A lost character, in gilt on a black board. -->
<script lang="ts">
  import { typeset } from "$lib/text/i18n.svelte";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import { name } from "../../../games/legacy/words";

  interface Props {
    role: string;
    given?: string;
    /** How it happened, as a sentence. */
    fate: string;
    note?: string;
    /** In a row, among other news. */
    brief?: boolean;
  }

  const { role, given, fate, note, brief = false }: Props = $props();
</script>

<div class={["memorial", { brief }]} data-memorial={role}>
  <span><Engraving kind="role" id={role} wash="#6b6469" /></span>
  <div>
    <p class="name">{given || name("role", role)}</p>
    {#if given}
      <p class="caption">{name("role", role)}</p>
    {/if}
    <p class="fate">{typeset(fate)}</p>
    {#if note}
      <p class="note">{note}</p>
    {/if}
  </div>
</div>

<style>
  .memorial {
    --picture: 128px;
    display: grid;
    gap: 12px;
    justify-items: center;
    padding: 28px 24px;
    outline: 1px solid #a98a43;
    outline-offset: -8px;
    background: #151114;
    color: #ebe4dc;
    overflow-wrap: anywhere;
    text-align: center;
  }
  span {
    animation: fade 1.6s ease-in both;
  }
  .name {
    color: #e6c471;
    font: 600 2.3rem / 1.1 var(--serif);
    letter-spacing: 0.04em;
  }
  .caption,
  .note {
    color: #bdb4b8;
  }
  .fate {
    margin-top: 12px;
    font: italic 500 1.3rem / 1.25 var(--serif);
  }
  .note {
    margin-top: 12px;
  }
  .brief {
    --picture: 64px;
    padding: 16px 18px;
    outline-offset: -6px;
    grid-template-columns: auto 1fr;
    align-items: center;
    justify-items: start;
    text-align: left;
  }
  .brief .name {
    font-size: 1.5rem;
  }
  .brief .fate {
    margin-top: 4px;
    font-size: 1.08rem;
  }
  @media (max-height: 560px) {
    .memorial:not(.brief) {
      --picture: 96px;
      grid-template-columns: auto 1fr;
      align-items: center;
      padding: 18px 24px;
    }
  }
  @keyframes fade {
    to {
      filter: grayscale(1);
    }
  }
</style>
