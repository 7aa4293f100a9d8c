<!-- A die with all six sides, 1em wide, in the colour `--die`. It comes to rest with its first side to the front. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import { settings } from "$lib/settings.svelte";

  interface Props {
    side: Snippet<[number]>;
    /** For how many milliseconds it tumbles as it appears. Going to 0 stops it at once. */
    time?: number;
    /** Its place among those thrown with it, so that each turns its own way. */
    index?: number;
    /** It is dropped, and bounces. */
    dropped?: boolean;
  }

  const { side, time = 0, index = 0, dropped = false }: Props = $props();

  let tumbling = $state(untrack(() => (settings.still ? 0 : time)));
  $effect(() => {
    if (!time) tumbling = 0;
  });
  const SPINS = [
    [-450, 270, -120],
    [360, -540, 90],
    [-630, -200, 160],
  ];
  const [x, y, z] = $derived(SPINS[index % SPINS.length]);
</script>

<span
  class={["solid", { tumbling, dropped }]}
  aria-hidden="true"
  style:--time="{tumbling * (1 - (index % 4) * 0.08)}ms"
  style:--spin="rotateX({x}deg) rotateY({y}deg) rotateZ({z}deg)"
>
  <span class="cube">
    <!-- Three planes through the middle fill the rounded corners. -->
    <i></i><i></i><i></i>
    {#each { length: 6 }, number}
      <span class="side">{@render side(number)}</span>
    {/each}
  </span>
</span>

<style>
  .solid {
    position: relative;
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
  }
  .solid::before {
    position: absolute;
    inset: 30% -4% 0 10%;
    border-radius: 30%;
    background: #0005;
    box-shadow: 0 0 0.1em 0.03em #0005;
    content: "";
  }
  .cube,
  .side,
  i {
    position: absolute;
    inset: 0;
  }
  .cube {
    transform: scale3d(0.8, 0.8, 0.8) rotateX(-15deg) rotateY(-13deg) rotateZ(0deg);
    transform-style: preserve-3d;
  }
  .side {
    overflow: hidden;
    border-radius: 0.12em;
    background: var(--die);
    transform: var(--turn, rotateY(0deg)) translateZ(0.5em);
    backface-visibility: hidden;
  }
  .side::after {
    position: absolute;
    inset: 0;
    background: var(--light, none);
    box-shadow: inset 0 0 0.08em #0005;
    content: "";
  }
  .side:nth-of-type(2) {
    --turn: rotateX(90deg);
    --light: #fff4;
  }
  .side:nth-of-type(3) {
    --turn: rotateY(90deg);
    --light: #0005;
  }
  .side:nth-of-type(4) {
    --turn: rotateY(-90deg);
    --light: #0002;
  }
  .side:nth-of-type(5) {
    --turn: rotateX(-90deg);
    --light: #0004;
  }
  .side:nth-of-type(6) {
    --turn: rotateY(180deg);
  }
  i {
    inset: 2%;
    background: color-mix(in srgb, var(--die) 75%, #000);
  }
  i:nth-of-type(2) {
    transform: rotateX(90deg);
  }
  i:nth-of-type(3) {
    transform: rotateY(90deg);
  }
  /* Planes that cross must be cut up and sorted at every frame. */
  .tumbling i {
    display: none;
  }
  .tumbling .side {
    border-radius: 0.06em;
  }
  .tumbling .cube {
    animation: tumble var(--time) cubic-bezier(0.2, 0.55, 0.4, 1);
  }
  .tumbling.dropped {
    animation: bounce var(--time) ease-in;
  }
  @keyframes tumble {
    from {
      transform: scale3d(0.8, 0.8, 0.8) var(--spin);
    }
  }
  @keyframes bounce {
    from {
      transform: translate(1.3em, -1.7em) scale(1.3);
    }
    38% {
      transform: translate(0.5em, 0);
      animation-timing-function: ease-out;
    }
    58% {
      transform: translate(0.22em, -0.4em);
    }
    78% {
      transform: translate(0.05em, 0);
      animation-timing-function: ease-out;
    }
    89% {
      transform: translate(0, -0.08em);
    }
  }
</style>
