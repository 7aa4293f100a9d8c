<!-- A button for each kind of action. One that cannot be used stays, and says why. -->
<script lang="ts">
  import CircleDot from "@lucide/svelte/icons/circle-dot";
  import Route from "@lucide/svelte/icons/route";
  import { phone } from "$lib/browser/media";
  import { isDear, textOr, verbOf } from "../offers";
  import Pawn from "../players/Pawn.svelte";
  import { actionName, actionPopup, MENU_LIMIT } from "../popups";
  import type { MapUiState, PopupContent } from "../ui-state.svelte";
  import Cost from "./Cost.svelte";

  const { ui }: { ui: MapUiState } = $props();
  const { session, config } = $derived(ui);

  const usual = $derived(Object.keys(config.actions));
  /** A role's own actions, which come and go. */
  const special = $derived.by(() => {
    const legal = ui.offers.filter((offer) => !offer.legs).map((offer) => verbOf(offer.moves[0]));
    return [...new Set(legal)].filter((verb) => ![...usual, "play", "pick", "discard"].includes(verb));
  });

  function travelPopup(): PopupContent {
    const ways = Object.keys(config.travel).map((verb) => {
      const offers = ui.withVerb(verb);
      const moves = offers.flatMap((offer) => offer.moves);
      return { verb, label: actionName(ui, verb), moves, several: true };
    });
    const closed = ways.flatMap(({ verb, label, moves }) => {
      const reason = moves.length ? null : session.reason(verb);
      return reason ? [session.t("map-way-closed", { way: label, reason })] : [];
    });
    const offers = ways.filter(({ moves }) => moves.length);
    const help = textOr(session, "map-help-travel", "");
    const refusal = offers.length ? null : (session.reason(config.ground[0]) ?? session.t("map-not-now"));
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
    const [offer, other] = ui.withVerb(verb);
    if (!offer || other || !(verb in config.actions) || / \d$/.test(offer.moves[0])) return null;
    // A phone's button has no room to name a price, so its menu does.
    return phone.current && isDear(offer) ? null : offer;
  }

  function press(verb: string, anchor: Element): void {
    const offers = ui.withVerb(verb);
    const aimed = offers.length > 1 && offers.every(({ target }) => target && target.kind !== "cube");
    const moves = offers.flatMap((offer) => offer.moves);
    const offer =
      aimed || offers.length > MENU_LIMIT
        ? { label: actionName(ui, verb), moves, several: true }
        : sure(verb);
    if (offer) ui.take(offer);
    else ui.open({ anchor, content: () => actionPopup(ui, verb) });
  }
</script>

{#snippet action(verb: string)}
  {const Icon = $derived(config.actions[verb] ?? config.icons?.[verb] ?? CircleDot)}
  {const offer = $derived(sure(verb))}
  {const idle = $derived(!ui.withVerb(verb).length)}
  <button
    type="button"
    class={["btn", "small", { idle }]}
    data-action={verb}
    data-move={offer?.moves[0]}
    onclick={(event) => press(verb, event.currentTarget)}
    {...ui.tipping(() => actionPopup(ui, verb))}
  >
    <Icon size={16} />
    {actionName(ui, verb)}
    {#if offer}
      <Cost {ui} {offer} brief />
    {:else if idle}
      <span class="sr-only">{actionPopup(ui, verb).refusal}</span>
    {/if}
  </button>
{/snippet}

<div class={["actions", { many: usual.length > 5 }]} style:--columns={Math.ceil((usual.length + 1) / 2)}>
  <button
    type="button"
    class={["btn", "small", { idle: !ui.pawns.length }]}
    data-action="travel"
    onclick={(event) => ui.open({ anchor: event.currentTarget, content: travelPopup })}
    {...ui.tipping(travelPopup)}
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
    {#if ui.pawns.length > 1}
      <fieldset aria-label={session.t("map-which-pawn")}>
        {#each ui.pawns as seat (seat)}
          {const label = $derived(session.t("map-move-pawn", { name: session.who(seat) }))}
          <button
            type="button"
            class="btn small icon"
            aria-pressed={seat === ui.pawn}
            title={label}
            data-take-pawn={seat}
            onclick={() => (ui.pawn = seat)}
          >
            <Pawn {seat} /><span class="sr-only">{label}</span>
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
      grid-template-columns: repeat(var(--columns), minmax(min-content, 1fr));
    }
    .actions.many > .btn {
      align-self: stretch;
      white-space: normal;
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
      grid-template-columns: repeat(var(--columns), minmax(min-content, 1fr));
    }
    .special {
      right: calc(100% + 7px);
      bottom: 6px;
      max-width: calc(100vw - 440px);
    }
  }
</style>
