<!-- A player's die, 1em wide, in the colour `--seat`. -->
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
    <b>{times}</b>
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
    border-radius: 0.2em;
    background: var(--seat);
    box-shadow:
      inset 0 -0.06em #0004,
      inset 0 0.03em #fff4;
    color: var(--paper-raised);
  }
  .face > :global(svg) {
    width: 0.6em;
    height: 0.6em;
    margin-top: -0.05em;
  }
  .split {
    background:
      linear-gradient(135deg, #0000 49%, currentColor 0 51%, #0000 0) center / 76% 76% no-repeat,
      var(--seat);
  }
  .split > :global(svg) {
    position: absolute;
    top: 0.13em;
    left: 0.07em;
    width: 0.42em;
    height: 0.42em;
  }
  .split > :global(svg + svg) {
    top: 0.52em;
    left: 0.52em;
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
  i {
    font: italic 0.55em / 1 var(--serif);
  }
  .biohazard {
    background: light-dark(#26221c, #0a0908);
    color: #f3c233;
  }
  .locked {
    border: 1px dashed var(--rule-strong);
    background: none;
    box-shadow: none;
    color: var(--ink-soft);
  }
  .locked > :global(svg) {
    scale: 0.7;
  }
</style>
