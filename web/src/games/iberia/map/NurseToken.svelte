<!-- The Nurse's token: a shield with a flame, in her seat's colour. -->
<script lang="ts">
  const { seat }: { seat: number } = $props();
</script>

<path
  class="shield"
  d="M0-11L9.5-8V0C9.5 6 5 10 0 12.5C-5 10-9.5 6-9.5 0V-8Z"
  style:fill="var(--seat-{seat})"
/>
<path
  class="flame"
  d="M.5-7C1-3 4.5-1.5 4.5 2.5A4.5 4.5 0 0 1-4.5 2.5C-4.5 .5-3.5-1-2.5-2L-1.5 .5C.5-2-.5-4 .5-7Z"
/>

<style>
  .shield {
    stroke: var(--paper-raised);
    stroke-width: 2.4;
    paint-order: stroke;
  }
  .flame {
    fill: var(--paper-raised);
  }
</style>
