import { recall, remember } from "$lib/browser/storage";
import type { LiveSession } from "$lib/session/live.svelte";
import type { Fact } from "$lib/session/types";
import { box } from "../../../games/legacy/box";

const isLoss = ({ kind, role }: Fact): boolean => kind === "character-lost" && role !== box().stand_in_role;

/** Stops the table at each lost character until it is acknowledged. Call it as a component starts. */
export function stopAtLosses(session: LiveSession): { readonly next: Fact | undefined; goOn(): void } {
  const { id, status } = session.room.table;
  // Somebody who opens a finished game is looking back.
  let mourned = $state(status === "over" ? Number.POSITIVE_INFINITY : recall(`mourned.${id}`, 0));
  const next = $derived(session.log.filter(({ fact }) => isLoss(fact))[mourned]?.fact);
  let resume = (): void => {};

  $effect(() =>
    session.listen((fact) => {
      if (fact === next) session.pause(new Promise((resolve) => (resume = resolve)));
    }),
  );

  return {
    get next() {
      return next;
    },
    goOn() {
      mourned += 1;
      remember(`mourned.${id}`, mourned);
      resume();
    },
  };
}
