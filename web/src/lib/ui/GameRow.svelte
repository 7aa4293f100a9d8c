<!-- A line of the home page: a few words, then something to press for each game. -->
<script lang="ts">
  import type { Component } from "svelte";
  import type { GameManifest } from "$lib/game/manifest";
  import { gamesWith } from "$lib/game/registry";
  import { t } from "$lib/text/i18n.svelte";

  interface Props {
    title: string;
    note: string;
    /** What a game must have to be listed. */
    part?: keyof GameManifest;
    /** A small picture and a fuller name, for a game that has something to show. */
    mark?: (game: string) => { Icon: Component<{ size: number }>; name: string } | undefined;
    onchoose: (game: string) => void;
  }

  let { title, note, part, mark, onchoose }: Props = $props();
</script>

<div>
  <p class="soft">{note}</p>
  {#each gamesWith(part) as { id } (id)}
    {const marked = $derived(mark?.(id))}
    <button
      type="button"
      class="btn"
      aria-label={t("net-field", { field: title, text: marked?.name ?? t(`game-${id}`) })}
      onclick={() => onchoose(id)}
    >
      {#if marked}
        <marked.Icon size={16} />
      {/if}
      {t(`game-${id}`)}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
    align-items: center;
  }
  p {
    flex: 1 1 20rem;
  }
  @media (max-width: 760px) {
    div {
      gap: 8px 6px;
    }
    button {
      flex: 1 1 auto;
      padding: 0 0.4em;
    }
  }
</style>
