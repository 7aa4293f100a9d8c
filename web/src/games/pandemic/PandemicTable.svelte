<script lang="ts">
  import CitiesTable from "../cities/CitiesTable.svelte";
  import type { CitiesSession } from "../cities/types";
  import { world } from "../cities/world";

  const { session }: { session: CitiesSession } = $props();
</script>

<CitiesTable {session} config={world} />
