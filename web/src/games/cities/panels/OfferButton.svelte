<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import Disease from "$lib/ui/Disease.svelte";
  import type { Desk } from "../desk.svelte";
  import { verbOf } from "../offers";
  import type { Offer } from "../types";
  import Cost from "./Cost.svelte";
  import Pawn from "./Pawn.svelte";

  const { desk, offer }: { desk: Desk; offer: Offer } = $props();

  const { kind, id } = $derived(offer.target ?? { kind: "", id: "" });
  const colour = $derived(
    kind === "cube" ? id.split(":")[1] : kind === "colour" ? id : desk.chart.cities.get(id)?.colour,
  );
  const aloft = $derived(offer.legs?.find(({ verb }) => !desk.edition.ground.includes(verb)));
  const Icon = $derived(desk.edition.travel[aloft?.verb ?? verbOf(offer.moves[0])]);
  const preview = (on: boolean) => () => (desk.preview = on ? offer : null);
</script>

<button
  type="button"
  class="btn small"
  data-move={offer.several ? undefined : offer.moves.join(",")}
  data-verb={verbOf(offer.moves[0])}
  onclick={() => desk.take(offer)}
  onpointerenter={preview(true)}
  onpointerleave={preview(false)}
  onfocus={preview(true)}
  onblur={preview(false)}
>
  <span class="label">
    {#if Icon}
      <Icon size={15} />
    {:else if kind === "seat"}
      <Pawn seat={Number(id)} />
    {:else if colour}
      <Disease {colour} size={11} />
    {/if}
    {offer.label}
    {#if offer.several}
      <ChevronRight size={15} />
    {/if}
  </span>
  <Cost {desk} {offer} />
</button>

<style>
  .btn {
    flex-wrap: wrap;
    gap: 2px 12px;
    justify-content: space-between;
    padding-block: 3px;
    font-size: 0.95rem;
    text-align: left;
  }
  .label {
    display: inline-flex;
    gap: 6px;
    align-items: center;
  }
</style>
