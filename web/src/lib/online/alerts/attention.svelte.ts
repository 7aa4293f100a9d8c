import { untrack } from "svelte";
import type { LiveSession } from "$lib/session/live.svelte";
import { sound } from "$lib/sound/playing";
import { t } from "$lib/text/i18n.svelte";

/** Browsers offer notifications only on HTTPS and on the machine itself. */
export function canNotify(): boolean {
  return isSecureContext && "Notification" in window;
}

/** Calls a player who is looking elsewhere when the table comes to wait for them. */
export function callAttention(session: LiveSession, awaited: () => boolean): void {
  $effect(() => {
    if (!awaited() || document.hasFocus() || !untrack(() => session.room.table.shared)) return;
    return untrack(() => {
      sound({ kind: "awaited" }, session.module.voice);
      if (!canNotify() || Notification.permission !== "granted") return;
      try {
        const body = t("notify-text", { game: t(`game-${session.game}`) });
        const notice = new Notification("Lazaretto", {
          body,
          tag: session.room.table.id,
          icon: "/icon-192.png",
        });
        notice.onclick = () => focus();
        return () => notice.close();
      } catch {
        // Phones notify only through a service worker; the tab's title still says it.
      }
    });
  });
}
