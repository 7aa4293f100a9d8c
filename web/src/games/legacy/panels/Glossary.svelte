<!-- Things of one kind, each with its mark and what it does. -->
<script lang="ts">
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import PanicMark from "../map/PanicMark.svelte";
  import Piece from "../map/Piece.svelte";
  import type { PieceIcon } from "../types";
  import { effect, name } from "../words";

  interface Props {
    kind: string;
    ids: (string | number)[];
    legend?: Record<string, PieceIcon>;
    /** The letter of each one's sticker. */
    letters?: string[];
  }

  const { kind, ids, legend, letters }: Props = $props();
</script>

{#if ids.length}
  <ul class={kind}>
    {#each ids as id, i (id)}
      <li>
        {#if letters}
          <i>{letters[i]}</i>
        {:else if kind === "event"}
          <Engraving {kind} id={String(id)} size={48} />
        {:else if legend || kind === "panic"}
          <svg viewBox={legend ? "-12.5 -12.5 25 25" : "-10 -10 20 20"} aria-hidden="true">
            {#if legend}
              <Piece drawing={legend[id]} />
            {:else}
              <PanicMark level={Number(id)} />
            {/if}
          </svg>
        {/if}
        <p><strong>{name(kind, id)}</strong>{effect(kind, id)}</p>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 15rem), 1fr));
    gap: 10px 20px;
    margin: 0;
    padding: 0;
  }
  .module {
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 22rem), 1fr));
  }
  li {
    display: flex;
    gap: 10px;
    align-items: start;
  }
  .module li {
    padding: 10px 14px;
    border: 1px solid var(--rule);
    border-left: 3px solid var(--accent);
    background: var(--paper-raised);
  }
  svg {
    flex: none;
    width: 28px;
  }
  i {
    color: var(--accent);
    font: 600 2rem / 1 var(--serif);
  }
  strong {
    display: block;
    font: 600 1.1rem var(--serif);
  }
</style>
