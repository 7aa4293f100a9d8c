<!-- The back of a card of the player or the infection deck. It fills its parent. -->
<script lang="ts">
  import Engraving from "$lib/ui/art/Engraving.svelte";

  const { deck }: { deck: string } = $props();
</script>

<span class={["back", "small-pictures", deck]}><Engraving kind="back" id={deck} /></span>

<style>
  .back {
    --wash: var(--accent);
    --cloth: light-dark(var(--wash), color-mix(in srgb, var(--wash) 35%, #101010));
    position: relative;
    display: block;
    width: 100%;
    height: 100%;
    border: 1px solid var(--rule-strong);
    border-radius: 4px;
    background:
      repeating-linear-gradient(55deg, #fff2 0 1px, #0000 0 4px),
      repeating-linear-gradient(-55deg, #fff2 0 1px, #0000 0 4px), var(--cloth);
    box-shadow: inset 0 0 0 2px light-dark(#fdf9ee, #b9b09a);
  }
  .back > :global(.engraving) {
    position: absolute;
    inset: 13%;
    width: 74%;
    height: 74%;
  }
  .infection {
    --wash: light-dark(#6b4a3a, #c9a592);
  }
</style>
