<script lang="ts">
  import type { Snippet } from "svelte";
  import type { HTMLButtonAttributes } from "svelte/elements";
  import { phone } from "$lib/browser/media";
  import type { MapUiState } from "../ui-state.svelte";
  import CureProgress from "./CureProgress.svelte";
  import Hand from "./Hand.svelte";
  import Seats from "./Seats.svelte";

  /** `extra` is a game's own addition to a seat. */
  const { ui, extra }: { ui: MapUiState; extra?: Snippet<[number]> } = $props();
  const { session, view } = $derived(ui);

  function button(seat: number): HTMLButtonAttributes {
    const [offers, { role }] = [ui.at("seat", seat), view.players[seat]];
    return offers.length
      ? { onclick: (event) => ui.choose(offers, event.currentTarget, session.seatName(seat)) }
      : { title: role && session.t(`role-${role}-power`), "data-rules": `role-${role} roles` };
  }
</script>

<Seats {session} {view} {button} hands place={(seat) => view.players[seat].city}>
  {#snippet figures(seat)}
    <CureProgress {ui} {seat} />
  {/snippet}
  {#snippet holdings(seat)}
    {@render extra?.(seat)}
    <Hand {ui} {seat} tight={view.players.length > 3 && phone.current} />
  {/snippet}
</Seats>
