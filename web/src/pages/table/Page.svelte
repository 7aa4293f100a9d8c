<script lang="ts">
  import { onMount } from "svelte";
  import Lobby from "$lib/online/Lobby.svelte";
  import Reconnecting from "$lib/online/Reconnecting.svelte";
  import { LiveSession } from "$lib/session/live.svelte";
  import { Room } from "$lib/session/room.svelte";
  import TableScreen from "$lib/table/TableScreen.svelte";
  import Mishap from "$lib/ui/Mishap.svelte";

  let { path }: { path: string[] } = $props();

  let room = $state.raw<Room | null>(null);
  let session = $state.raw<LiveSession | null>(null);
  let failure = $state<string | null>(null);
  const started = $derived(room !== null && room.table.status !== "lobby");

  function fail(error: Error): void {
    failure = error.message;
  }

  onMount(() => {
    const entering = Room.enter(path[0] ?? "-");
    entering.then((entered) => (room = entered), fail);
    return () => void entering.then((entered) => entered.socket.close(), fail);
  });

  $effect(() => {
    const entered = room;
    if (entered && started)
      queueMicrotask(() => LiveSession.open(entered).then((opened) => (session = opened), fail));
  });
</script>

{#if failure || room?.closed}
  <Mishap text={failure ?? room?.closed ?? ""} retry={failure !== null} />
{:else if room}
  {#if session}
    <TableScreen {session} />
  {:else if !started}
    <Lobby {room} />
  {/if}
  <Reconnecting {room} />
{/if}
