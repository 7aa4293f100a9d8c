<!-- Why a try failed. -->
<script lang="ts">
  import { onMount, untrack } from "svelte";
  import { api } from "$lib/api/client";
  import type { Schemas } from "$lib/api/types";
  import { planSteps } from "$lib/table/panels/plans";
  import { list, t } from "$lib/text/i18n.svelte";
  import type { PuzzleSession } from "./session.svelte";

  type Failure = Schemas["PuzzleFailure"];

  const { session }: { session: PuzzleSession } = $props();
  const asked = untrack(() =>
    api<Failure>("POST", `/puzzles/${session.puzzle.id}/failure`, { moves: session.made }),
  );

  // A phone's close view goes to the city where the game was lost.
  onMount(() => {
    let here = true;
    asked.then(
      ({ cards }) => {
        if (here) session.highlight = cards.at(-1) ?? null;
      },
      () => {},
    );
    return () => {
      here = false;
      session.highlight = null;
    };
  });

  function outcome({ cards, short, lack, slip }: Failure): string {
    const cities = cards.map((card) => session.name("city", card));
    if (cards.length) return t("puzzle-why-cards", { count: cards.length, cities: list(cities) });
    if (short)
      return t("puzzle-why-short", { count: short.actions, rest: planSteps(session, short).join(" → ") });
    if (lack) return t("puzzle-why-lack", session.variables({ kind: "lack", ...lack }));
    return slip ? t("puzzle-why-far") : "";
  }

  function turningPoint({ slip }: Failure): string {
    if (!slip) return t("puzzle-why-early");
    return t("puzzle-why-slip", { step: slip.step, move: planSteps(session, slip)[0] });
  }
</script>

{#await asked then failure}
  <span data-why>{outcome(failure)} {turningPoint(failure)}</span>
{:catch error}
  {error.message}
{/await}
