<!-- A button for each kind of action. One that cannot be used stays, and says why. -->
<script lang="ts">
  import CircleDot from "@lucide/svelte/icons/circle-dot";
  import Route from "@lucide/svelte/icons/route";
  import { phone } from "$lib/media";
  import type { Desk, Leaf } from "../desk.svelte";
  import { actionLeaf, actionName, MENU_LIMIT } from "../leaves";
  import { isDear, textOr, verbOf } from "../offers";
  import Cost from "./Cost.svelte";
  import Pawn from "./Pawn.svelte";

  const { desk }: { desk: Desk } = $props();
  const { session, edition } = $derived(desk);

  const usual = $derived(Object.keys(edition.actions));
  /** A role's own actions, which come and go. */
  const special = $derived.by(() => {
    const legal = desk.offers.filter((offer) => !offer.legs).map((offer) => verbOf(offer.moves[0]));
    return [...new Set(legal)].filter((verb) => ![...usual, "play", "pick", "discard"].includes(verb));
  });

  function travelLeaf(): Leaf {
    const ways = Object.keys(edition.travel).map((verb) => {
      const offers = desk.withVerb(verb);
      const moves = offers.flatMap((offer) => offer.moves);
      return { verb, label: actionName(desk, verb), moves, several: true };
    });
    const closed = ways.flatMap(({ verb, label, moves }) => {
      const reason = moves.length ? null : session.reason(verb);
      return reason ? [session.t("map-way-closed", { way: label, reason })] : [];
    });
    const offers = ways.filter(({ moves }) => moves.length);
    const help = textOr(session, "map-help-travel", "");
    const refusal = offers.length ? null : (session.reason(edition.ground[0]) ?? session.t("map-not-now"));
    return {
      title: session.t("map-action-travel"),
      topic: "travel",
      notes: [help],
      closed: offers.length ? closed : [],
      offers,
      refusal,
    };
  }

  /** The move that the button makes at once: its only one, if that touches no other seat or card by surprise. */
  function sure(verb: string) {
    const [offer, other] = desk.withVerb(verb);
    if (!offer || other || !(verb in edition.actions) || / \d$/.test(offer.moves[0])) return null;
    // A phone's button has no room to name a price, so its menu does.
    return phone.current && isDear(offer) ? null : offer;
  }

  function press(verb: string, anchor: Element): void {
    const offers = desk.withVerb(verb);
    const aimed = offers.length > 1 && offers.every(({ target }) => target && target.kind !== "cube");
    const moves = offers.flatMap((offer) => offer.moves);
    const offer =
      aimed || offers.length > MENU_LIMIT
        ? { label: actionName(desk, verb), moves, several: true }
        : sure(verb);
    if (offer) desk.take(offer);
    else desk.open({ anchor, leaf: () => actionLeaf(desk, verb) });
  }
</script>

{#snippet action(verb: string)}
  {const Icon = $derived(edition.actions[verb] ?? edition.icons?.[verb] ?? CircleDot)}
  {const offer = $derived(sure(verb))}
  {const idle = $derived(!desk.withVerb(verb).length)}
  <button
    type="button"
    class={["btn", "small", { idle }]}
    data-action={verb}
    data-move={offer?.moves[0]}
    onclick={(event) => press(verb, event.currentTarget)}
    {...desk.tipping(() => actionLeaf(desk, verb))}
  >
    <Icon size={16} />
    {actionName(desk, verb)}
    {#if offer}
      <Cost {desk} {offer} brief />
    {:else if idle}
      <span class="sr-only">{actionLeaf(desk, verb).refusal}</span>
    {/if}
  </button>
{/snippet}

<div class={["actions", { many: usual.length > 5 }]} style:--columns={Math.ceil((usual.length + 1) / 2)}>
  <button
    type="button"
    class={["btn", "small", { idle: !desk.pawns.length }]}
    data-action="travel"
    onclick={(event) => desk.open({ anchor: event.currentTarget, leaf: travelLeaf })}
    {...desk.tipping(travelLeaf)}
  >
    <Route size={16} />
    {session.t("map-action-travel")}
  </button>
  {#each usual as verb (verb)}
    {@render action(verb)}
  {/each}
  <div class="special">
    {#each special as verb (verb)}
      {@render action(verb)}
    {/each}
    {#if desk.pawns.length > 1}
      <fieldset aria-label={session.t("map-which-pawn")}>
        {#each desk.pawns as seat (seat)}
          {const label = $derived(session.t("map-move-pawn", { name: session.who(seat) }))}
          <button
            type="button"
            class="btn small icon"
            aria-pressed={seat === desk.pawn}
            aria-label={label}
            title={label}
            data-take-pawn={seat}
            onclick={() => (desk.pawn = seat)}
          >
            <Pawn {seat} />
          </button>
        {/each}
      </fieldset>
    {/if}
  </div>
</div>

<style>
  .actions,
  .special,
  fieldset {
    display: flex;
    gap: 6px;
    align-items: center;
  }
  fieldset {
    flex: none;
    gap: 2px;
    margin: 0 0 0 6px;
    padding: 0;
    border: 0;
  }
  .actions .btn {
    flex: none;
    font-size: 0.98rem;
    white-space: nowrap;
  }
  .actions :global(.cost) {
    flex-wrap: nowrap;
  }
  .idle {
    border-color: var(--rule);
    background: none;
    color: var(--ink-soft);
    font-weight: 500;
  }
  /* No button moves during a turn: those that come and go lie on the map's corner. */
  @media (max-width: 760px), (max-height: 560px) {
    .actions {
      flex: 1;
      gap: 4px;
    }
    .many {
      display: grid;
      grid-template-columns: repeat(var(--columns), 1fr);
    }
    .actions > .btn {
      flex: 1 0 auto;
      flex-direction: column;
      gap: 1px;
      padding: 0 4px;
      font-size: 0.88rem;
      font-weight: 700;
    }
    .actions .btn > :global(.cost) {
      display: none;
    }
    .special {
      position: absolute;
      right: 6px;
      bottom: calc(100% + 7px);
      flex-wrap: wrap;
      justify-content: end;
      width: max-content;
      max-width: calc(100vw - 120px);
    }
  }
  @media (max-height: 560px) and (min-width: 560px) {
    .actions {
      display: grid;
      grid-template-columns: repeat(var(--columns), 1fr);
    }
    .special {
      right: calc(100% + 7px);
      bottom: 6px;
      max-width: calc(100vw - 440px);
    }
  }
</style>
