<!-- A phone shows one hand. This tells of the others' events, and their cards of a colour that is wanted. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import type { PuzzleSession } from "./session.svelte";

  const { session }: { session: PuzzleSession } = $props();
  const { puzzle, view } = $derived(session);
  const { cities } = $derived(session.board as { cities: { id: string; colour: string }[] });
  const players = $derived(view.players as unknown as { city: string; hand: string[] }[]);
  const cured = $derived(session.module.cured?.(view) ?? (view as { cured?: string[] }).cured ?? []);

  function matters(card: string): boolean {
    const colour = cities.find(({ id }) => id === card)?.colour;
    return !colour || (puzzle.aim === "win" ? !cured.includes(colour) : colour === puzzle.colour);
  }
</script>

{#each players as { city, hand }, seat}
  {const shown = $derived(hand.filter(matters).map((card) => session.name("card", card)))}
  {#if seat !== view.turn && shown.length}
    <span style:color="var(--seat-{seat})">
      {t("puzzle-teammate", {
        seat: session.seatName(seat),
        city: session.name("city", city),
        cards: [...shown, ...(shown.length < hand.length ? ["…"] : [])].join(", "),
      })}
    </span>
  {/if}
{/each}

<style>
  span {
    display: block;
    font-weight: 700;
  }
</style>
