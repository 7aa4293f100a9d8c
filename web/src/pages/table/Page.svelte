<script lang="ts">
  import { onMount } from "svelte";
  import { inbox } from "$lib/online/alerts/inbox.svelte";
  import Reconnecting from "$lib/online/alerts/Reconnecting.svelte";
  import AskName from "$lib/online/seats/AskName.svelte";
  import Lobby from "$lib/online/seats/Lobby.svelte";
  import { RealSession } from "$lib/real/session.svelte";
  import { LiveSession } from "$lib/session/live.svelte";
  import { Room } from "$lib/session/room.svelte";
  import TableScreen from "$lib/table/screens/TableScreen.svelte";
  import ErrorPage from "$lib/ui/ErrorPage.svelte";

  let { path }: { path: string[] } = $props();

  let room = $state.raw<Room | null>(null);
  let session = $state.raw<LiveSession | null>(null);
  let failure = $state<string | null>(null);
  let opening = false;
  let asking = $state(false);
  const started = $derived(room !== null && room.table.status !== "lobby");

  // Any of these may mean that somebody has taken this visitor's place.
  const place = $derived(
    room && [room.closed, room.table.you.seats, room.table.seats.map(({ kind }) => kind)].join(),
  );
  const shared = $derived(room?.table.shared);
  $effect(() => {
    if (place && shared) inbox.check();
  });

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
    // The name comes first, as the table may open with a dialog of its own.
    if (!entered || !started || asking || opening) return;
    opening = true;
    const kind = entered.table.real ? RealSession : LiveSession;
    queueMicrotask(() => kind.open(entered).then((opened) => (session = opened), fail));
  });
</script>

{#if failure || room?.closed}
  <ErrorPage text={failure ?? room?.closed ?? ""} retry={failure !== null} />
{:else if room}
  {#if shared}
    <AskName known={room.table.you.name} bind:asking />
  {/if}
  {#if session}
    <TableScreen {session} />
  {:else if !started}
    <Lobby {room} />
  {/if}
  <Reconnecting {room} />
{/if}
