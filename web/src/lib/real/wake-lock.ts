import { on } from "svelte/events";

/** Keeps the screen on, where the browser allows, until the returned function is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  // The browser lets go whenever the page is hidden. It may also refuse, as on a low battery.
  function ask(): void {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }

  ask();
  const stop = on(document, "visibilitychange", ask);
  return () => {
    stop();
    lock?.then((held) => held?.release());
  };
}
