<!-- Beside the decks: mutations, the pieces that lie in no city, and this game's rules. -->
<script lang="ts">
  import BookOpen from "@lucide/svelte/icons/book-open";
  import Dna from "@lucide/svelte/icons/dna";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import Pawn from "../../cities/players/Pawn.svelte";
  import { mutationLevels, panicLevels } from "../box";
  import { campaignInfo } from "../campaign-info.svelte";
  import Piece from "../map/Piece.svelte";
  import type { LegacyUiState } from "../types";
  import { aimText, effect, explained, labelled, name, say } from "../words";
  import Chip from "./Chip.svelte";
  import Glossary from "./Glossary.svelte";

  const { ui }: { ui: LegacyUiState } = $props();
  const { view, session } = $derived(ui);
  let reading = $state(false);

  const aside = $derived(
    Object.entries(view.legend).flatMap(([id, drawing]) => {
      const values = [view.pieces[id] ?? []].flat();
      return drawing.of !== "city" && values.length && view.pieces[id] ? [{ id, drawing, values }] : [];
    }),
  );
</script>

<div class="tallies">
  <button type="button" class="btn small" onclick={() => (reading = true)}>
    <BookOpen size={15} />{say("rules")}
  </button>
  {#each Object.entries(view.mutations).filter(([, count]) => count) as [colour, count] (colour)}
    {const title = $derived(
      labelled(campaignInfo.names[colour] || say(`unnamed-${colour}`), say("mutations")),
    )}
    <Chip
      {ui}
      {title}
      topic="mutations"
      notes={mutationLevels()
        .slice(0, count)
        .map((level) => explained("mutation", level))}
    >
      <Disease {colour} size={11} /><Dna size={13} /><span class="sr-only">{title}</span>{count}
    </Chip>
  {/each}
  {#each aside as { id, drawing, values } (id)}
    <Chip {ui} title={name("piece", id)} notes={[effect("piece", id)]}>
      <svg viewBox="-12.5 -12.5 25 25" width="20" aria-hidden="true"><Piece {drawing} /></svg>
      <span class="sr-only">{name("piece", id)}</span>
      {#each values as value (value)}
        {#if drawing.of === "count"}
          <b>{value}</b>
        {:else}
          <span class="sr-only">{session.name(drawing.of, value)}</span>
          {#if drawing.of === "seat"}
            <Pawn seat={Number(value)} />
          {:else}
            <Disease colour={String(value)} size={11} />
          {/if}
        {/if}
      {/each}
    </Chip>
  {/each}
</div>

{#if reading}
  <Dialog title={say("rules-title")} wide onclose={() => (reading = false)}>
    <div class="rules">
      <p>{aimText(view)}</p>
      <Glossary kind="module" ids={view.modules} />
      <Glossary kind="piece" ids={Object.keys(view.legend)} legend={view.legend} />
      {#if view.options.warm_up}
        <p>{say("rules-warm-up")}</p>
      {:else}
        <h3 class="caption">{say("panic")}</h3>
        <Glossary kind="panic" ids={panicLevels()} />
      {/if}
    </div>
  </Dialog>
{/if}

<style>
  .tallies {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    align-items: center;
  }
  b {
    animation: count 0.6s ease-out;
  }
  @keyframes count {
    from {
      color: var(--good);
      scale: 2.2;
    }
  }
  .rules {
    display: grid;
    gap: 14px;
  }
  @media (pointer: fine) {
    .btn {
      min-height: 24px;
    }
  }
</style>
