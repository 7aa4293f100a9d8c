<!-- Rings about the middle of their parent, as wide as it. They move by transforms alone, so nothing is painted again. -->
<script lang="ts">
  const { count = 1, inward = false }: { count?: number; inward?: boolean } = $props();
</script>

{#each { length: count }, ring}
  <i class={{ inward }} style:--ring={ring}></i>
{/each}

<style>
  /* Without motion they stand, one inside the other. */
  i {
    position: absolute;
    inset: 0;
    border: 3px solid;
    border-radius: 50%;
    background: radial-gradient(closest-side, transparent 55%, currentColor 260%);
    pointer-events: none;
    animation: spread var(--time, 600ms) calc(var(--delay, 0ms) + var(--ring) * var(--time, 600ms) * 0.16)
      ease-out both;
  }
  .inward {
    animation-name: close;
  }
  :global([data-still]) i {
    transform: scale(calc(0.6 - var(--ring) * 0.17));
    animation: none;
  }
  @keyframes spread {
    from {
      opacity: 0;
      transform: scale(0.1);
    }
    12%,
    45% {
      opacity: 1;
    }
    to {
      opacity: 0;
    }
  }
  @keyframes close {
    from {
      opacity: 0;
    }
    40% {
      opacity: 1;
    }
    to {
      transform: scale(0.16);
    }
  }
</style>
