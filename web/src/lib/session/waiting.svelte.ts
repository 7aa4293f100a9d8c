import { api } from "$lib/api/client";
import { questions } from "$lib/ui/dialogs/questions.svelte";
import type { LiveSession } from "./live.svelte";

/** Milliseconds. The server forgets a wait that is not renewed, so a closed or hidden tab keeps nobody waiting. */
const RENEWAL = 10_000;
const LINGER = 200;

/** Has the server's clock wait while a question is open here. */
export function waitForQuestions(session: LiveSession): void {
  const { room } = session;
  let deciding = $state(false);
  const tab = String(Math.random());
  const wanted = $derived.by(() => {
    const { status, shared, seats, you, clock, awaited } = room.table;
    const timed = status === "playing" && (shared || seats.some(({ bot }) => bot));
    const ourMove = !clock && awaited.some((seat) => you.seats.includes(seat));
    return deciding && timed && you.seats.length > 0 && !ourMove;
  });
  let sent: Promise<unknown> = Promise.resolve();

  // One at a time, so that they arrive in order. The socket brings the result.
  function send(action: "wait" | "resume"): void {
    sent = sent.then(() => api("POST", `${room.path}/clock`, { action, tab })).catch(() => {});
  }

  // The wait lasts until the chosen move has arrived, and bridges the gap between a menu and its confirmation.
  $effect(() => {
    if (questions.open) deciding = true;
    if (questions.open || session.busy) return;
    const timer = setTimeout(() => (deciding = false), LINGER);
    return () => clearTimeout(timer);
  });

  $effect(() => {
    if (!wanted) return;
    send("wait");
    const timer = setInterval(() => document.hidden || send("wait"), RENEWAL);
    return () => {
      clearInterval(timer);
      if (room.table.you.seats.length && !room.closed) send("resume");
    };
  });
}
