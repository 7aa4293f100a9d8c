<script lang="ts">
  let { size = 24 }: { size?: number } = $props();
</script>

<!-- The yellow jack, flown by a ship in quarantine. -->
<svg viewBox="0 0 24 24" width={size} height={size} aria-hidden="true">
  <path d="M5 3.5c5-2.5 10 2.5 16 0v12c-6 2.5-11-2.5-16 0z" fill="#e2b33c" />
  <path
    d="M13 3.6c2.5.7 5 1.15 8-.1v6c-3 1.25-5.5.8-8 .1zM5 9.5c3-1.4 5.5-.6 8 .1v6c-2.5-.7-5-1.5-8-.1z"
    fill="#22262a"
  />
  <path
    d="M5 3.5c5-2.5 10 2.5 16 0v12c-6 2.5-11-2.5-16 0M5 1.5v21"
    fill="none"
    stroke="currentColor"
    stroke-linecap="round"
    stroke-width="1.1"
  />
</svg>
