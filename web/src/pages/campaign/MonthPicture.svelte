<!-- A month's plate, as wide as its place. Showing it fetches it, so show it only once the month has opened. -->
<script lang="ts">
  import Engraving from "$lib/ui/art/Engraving.svelte";

  const { month, grey = false }: { month: number; grey?: boolean } = $props();
  const WASHES = "47708f 24486e 4d6672 4f7d45 4e7a68 2a7d8c 6f7a38 414f6b 35708c 1f6f6b 2f3f73 2b4266".split(
    " ",
  );
</script>

<span class={["plate", { grey }]}>
  <Engraving kind="month" id={String(month)} wash="#{WASHES[month - 1]}" />
</span>

<style>
  .plate {
    display: block;
    aspect-ratio: 8 / 3;
  }
  .plate :global(.engraving) {
    --plate-tint: color-mix(in srgb, var(--plate-wash) 76%, var(--plate-paper));
    width: 100%;
    height: auto;
    aspect-ratio: 8 / 3;
  }
  /* The frame is a medallion until its picture has come. */
  .plate :global(.round) {
    visibility: hidden;
  }
  .grey {
    filter: grayscale(1);
  }
</style>
