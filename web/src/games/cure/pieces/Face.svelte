<!-- A side of a player's die, 1em wide: ivory, inlaid in the colour `--seat`. -->
<script lang="ts">
  import Biohazard from "@lucide/svelte/icons/biohazard";
  import Cross from "@lucide/svelte/icons/cross";
  import Flask from "@lucide/svelte/icons/flask-round";
  import Helicopter from "@lucide/svelte/icons/helicopter";
  import Lock from "@lucide/svelte/icons/lock";
  import Plane from "@lucide/svelte/icons/plane";
  import Sailboat from "@lucide/svelte/icons/sailboat";
  import Shield from "@lucide/svelte/icons/shield";
  import Syringe from "@lucide/svelte/icons/syringe";

  /** Also "locked", or "" for a die not yet rolled. */
  const { face }: { face: string } = $props();

  const ICONS: Record<string, typeof Plane> = {
    fly: Plane,
    sail: Sailboat,
    treat: Syringe,
    sample: Flask,
    helicopter: Helicopter,
    contain: Shield,
    cross: Cross,
    biohazard: Biohazard,
    locked: Lock,
  };
  const [symbols, times] = $derived(face.split("-"));
</script>

<span class={["face", symbols, { split: face.includes("/"), times }]} aria-hidden="true">
  {#each symbols.split("/") as symbol (symbol)}
    {const Icon = $derived(ICONS[symbol])}
    {#if Icon}
      <Icon />
    {:else}
      <i>?</i>
    {/if}
  {/each}
  {#if times}
    <b data-times={times}></b>
  {/if}
</span>

<style>
  .face {
    position: relative;
    display: grid;
    flex: none;
    place-items: center;
    width: 1em;
    height: 1em;
    border-radius: 0.14em;
    background: var(--ivory);
    box-shadow: inset 0 0 0 max(1px, 0.04em) currentColor;
    color: light-dark(var(--seat), color-mix(in srgb, var(--seat) 52%, #000));
  }
  .face > :global(svg) {
    width: 0.64em;
    height: 0.64em;
  }
  .split {
    background:
      linear-gradient(135deg, #0000 49%, currentColor 0 51%, #0000 0) center / 76% 76% no-repeat,
      var(--ivory);
  }
  .split > :global(svg) {
    position: absolute;
    top: 0.09em;
    left: 0.07em;
    width: 0.42em;
    height: 0.42em;
  }
  .split > :global(svg + svg) {
    top: 0.5em;
    left: 0.5em;
  }
  .times > :global(svg) {
    translate: -0.08em -0.06em;
  }
  b {
    position: absolute;
    right: 0.22em;
    bottom: 0.14em;
    font-size: 0.42em;
    line-height: 1;
  }
  /* Not text, which would count towards the label of a die that only has this side to its back. */
  b::after {
    content: attr(data-times);
  }
  i {
    font: italic 0.55em / 1 var(--serif);
  }
  .biohazard {
    background: light-dark(#26221c, #0a0908);
    color: #f3c233;
  }
  .locked {
    border: 1px dashed;
    background: none;
    box-shadow: none;
    color: var(--brass);
  }
  .locked > :global(svg) {
    scale: 0.7;
  }
</style>
