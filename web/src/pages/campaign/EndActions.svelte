<script lang="ts">
  import type { LiveSession } from "$lib/session/live.svelte";
  import WayBack from "./MenuItems.svelte";

  const { session }: { session: LiveSession } = $props();
</script>

<WayBack {session} primary />
