<!-- A line of the home page: a few words, then something to press for each game. -->
<script lang="ts">
  import type { GameManifest } from "$lib/game/manifest";
  import { gamesWith } from "$lib/game/registry";
  import { t } from "$lib/text/i18n.svelte";

  interface Props {
    title: string;
    note: string;
    /** What a game must have to be listed. */
    part?: keyof GameManifest;
    onchoose: (game: string) => void;
  }

  let { title, note, part, onchoose }: Props = $props();
</script>

<div>
  <p class="soft">{note}</p>
  {#each gamesWith(part) as { id } (id)}
    <button
      type="button"
      class="btn"
      aria-label={t("net-field", { field: title, text: t(`game-${id}`) })}
      onclick={() => onchoose(id)}
    >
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
