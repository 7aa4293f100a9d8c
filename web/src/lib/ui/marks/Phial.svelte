<!-- A disease's bottle, 1em high: empty until its cure is found, and then filled and stoppered. -->
<script lang="ts">
  import { SHAPES } from "./shapes";

  const { colour, full }: { colour: string; full: boolean } = $props();
</script>

<svg viewBox="-16 0 32 44" class={{ full }} aria-hidden="true" style:--disease="var(--{colour})">
  <path class="glass" d="M-4 8v7c-6 1-9 4-9 9v15q0 4 4 4H9q4 0 4-4V24c0-5-3-8-9-9V8z" />
  {#if full}
    <path class="remedy" d="M-11 21H11l1 3v15q0 3-3 3H-9q-3 0-3-3V24z" />
    <path class="stopper" d="M-3 7l-1.5-6h9L3 7z" />
  {/if}
  <rect class="glass" x="-6" y="6.5" width="12" height="3" rx="1.5" />
  <path class="hatch" d="M9 22l3-2M9 25l4-3M9 28l4-3M9 31l4-3M9 34l4-3M9 37l4-3M8 41l5-4" />
  <circle class="glass" cy="31" r="7.5" />
  <path class="mark" d={SHAPES[colour]} transform="translate(0 30.8) scale(4.6)" />
</svg>

<style>
  svg {
    height: 1em;
    stroke: var(--rule-strong);
    stroke-linejoin: round;
  }
  .full {
    stroke: var(--ink);
  }
  .glass {
    fill: var(--paper-raised);
  }
  .remedy,
  .mark {
    fill: var(--disease);
    stroke: none;
  }
  .remedy {
    transform-origin: 0 42px;
    animation: fill 0.9s ease-out;
  }
  .stopper {
    fill: var(--brass, #dcb864);
  }
  .hatch {
    stroke-width: 0.5;
  }
  @keyframes fill {
    from {
      transform: scaleY(0);
    }
  }
</style>
