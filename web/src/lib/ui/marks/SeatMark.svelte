<script lang="ts">
  let { seat, size = 24 }: { seat: number; size?: number } = $props();
</script>

<span aria-hidden="true" style:--size="{size}px" style:background="var(--seat-{seat})">{seat + 1}</span>

<style>
  span {
    display: inline-grid;
    flex: none;
    place-items: center;
    width: var(--size);
    height: var(--size);
    border-radius: 50%;
    color: var(--paper-raised);
    font-size: calc(var(--size) * 0.62);
    font-weight: 700;
    line-height: 1;
  }
</style>
