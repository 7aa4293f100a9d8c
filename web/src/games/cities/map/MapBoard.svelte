<!-- The map with all that stands on it. `under` and `over` are a game's own layers, below and above the cities. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import { isOneOf, shownSoFar } from "$lib/session/scenes";
  import { settings } from "$lib/settings.svelte";
  import { tracePlan } from "../offers";
  import type { Leg } from "../types";
  import type { MapUiState } from "../ui-state.svelte";
  import Areas from "./Areas.svelte";
  import Cities from "./Cities.svelte";
  import Effects from "./Effects.svelte";
  import type { Point } from "./geography";
  import Links from "./Links.svelte";
  import { SIGN_SIZE } from "./layout";
  import MapLabel from "./MapLabel.svelte";
  import MapTools from "./MapTools.svelte";
  import Pawns from "./Pawns.svelte";
  import Pings from "./Pings.svelte";
  import PlanSteps from "./PlanSteps.svelte";
  import RouteLine from "./RouteLine.svelte";
  import Terrain from "./Terrain.svelte";
  import Viewport from "./Viewport.svelte";

  const { ui, under, over }: { ui: MapUiState; under?: Snippet; over?: Snippet } = $props();
  const { session, chart, config } = $derived(ui);
  const { width, height } = $derived(chart.geography);

  let viewport = $state<Viewport>();
  let hovered = $state<string | null>(null);

  const here = $derived(ui.view.players[ui.pawn].city);
  const plan = $derived(session.plan && tracePlan(session.plan, ui.view, config));
  const legs = $derived(
    (ui.preview ?? ui.menu?.content().offers[0] ?? ui.tip?.content().offers[0])?.legs ?? [],
  );
  const drawn = (legs: Leg[]) => legs.flatMap((leg) => config.stages?.(leg, ui.view) ?? leg);
  const previewed = $derived(ui.preview?.target?.id.split(":")[0]);
  const lit = $derived([session.highlight, previewed, ...(plan?.stops ?? [])].filter((city) => city != null));

  function reveal(city: unknown, glide = !settings.still): void {
    if (typeof city === "string" && chart.cities.has(city)) viewport?.reveal(chart.at(city), glide);
  }

  // A close view follows the story: to what is told of or pointed at, and back to the pawn afterwards.
  const pointedAt = $derived(session.pings.at(-1)?.place);
  const subject = $derived(
    session.beat?.scene ? null : (session.fact?.city ?? pointedAt ?? session.highlight),
  );
  const rest = $derived(pointedAt || (session.animating && session.fact?.kind !== "moved") ? null : here);
  $effect(() => follow(subject));
  $effect(() => follow(rest));
  $effect(() => follow(session.plan?.followed && [...(plan?.steps.values() ?? [])].at(-1)));

  /** The city of a colour that has as many to the west as to the east. */
  const middleOf = (colour: unknown): string | undefined => {
    const cities = chart.board.cities.filter((city) => city.colour === colour);
    return cities.sort((a, b) => chart.at(a.id)[0] - chart.at(b.id)[0])[cities.length >> 1]?.id;
  };

  /** A scene's city is put in the middle, so that its neighbours are seen too. */
  const heart = $derived.by(() => {
    if (!session.beat?.scene) return null;
    const shown = shownSoFar(session.beat);
    if (shown[0].kind === "eradicated") return middleOf(shown[0].colour) ?? here;
    if (shown[0].colour && !shown[0].city) return here;
    return shown.findLast(isOneOf("outbreak", "epidemic-card"))?.city;
  });
  $effect(() => {
    const city = String(heart);
    if (chart.cities.has(city)) untrack(() => viewport?.reveal(chart.at(city), !settings.still, true));
  });

  /** Of the places that answer the open question, the nearest to the pawn. */
  const answer = $derived.by(() => {
    const [x, y] = here ? chart.at(here) : [width / 2, height / 2];
    const far = (at: Point) => Math.hypot(at[0] - x, at[1] - y);
    const places = ui.choices.flatMap(({ target }): Point[] => {
      const city = target?.id.split(":")[0] ?? "";
      if (target?.kind === "region") return chart.outline(target.id);
      return target?.kind !== "card" && chart.cities.has(city) ? [chart.at(city)] : [];
    });
    return places.sort((a, b) => far(a) - far(b))[0];
  });
  $effect(() => {
    const place = answer;
    if (place && viewport) untrack(() => viewport?.reveal(place, !settings.still));
  });

  const follow = (city: unknown): void => untrack(() => reveal(city));

  function clickPawn(seat: number, event: MouseEvent): void {
    const offers = ui.at("seat", seat);
    if (offers.length) ui.choose(offers, event.currentTarget as Element, session.seatName(seat));
    else ui.pawn = seat === ui.pawn ? null : seat;
  }
</script>

<Viewport {width} {height} home={here ? chart.at(here) : [width / 2, height / 2]} bind:this={viewport}>
  <div class="layer">
    <svg viewBox="0 0 {width} {height}" aria-hidden="true">
      <Terrain {chart} />
    </svg>
  </div>
  {#if session.beat}
    <Effects {chart} beat={session.beat} origin={here} />
  {/if}
  <div class="layer">
    <svg
      viewBox="0 0 {width} {height}"
      class={{ restful: !ui.menu && hovered === null }}
      role="group"
      aria-label={session.t("map-label")}
    >
      <g aria-hidden="true">
        <Links {chart} lit={hovered} />
        <g class="inert">{@render under?.()}</g>
        <Areas {ui} />
        <g class="inert">
          {#if plan}
            <RouteLine {chart} legs={drawn(plan.legs)} ground={config.ground} colour="var(--gold)" />
          {/if}
          <RouteLine {chart} legs={drawn(legs)} ground={config.ground} colour="var(--seat-{ui.pawn})" />
          <Pings {chart} pings={session.pings} />
          {#each ui.layout.signs as sign, i (i)}
            <MapLabel spot={sign} size={SIGN_SIZE} kind="sign" />
          {/each}
        </g>
      </g>
      <Cities {ui} {lit} bind:hovered reveal={(city) => reveal(city, false)} />
      <g aria-hidden="true">
        <g class="inert">{@render over?.()}</g>
        <Pawns
          {chart}
          places={ui.view.players.map((player) => player.city)}
          active={ui.view.outcome ? null : ui.pawn}
          live={(seat) => ui.at("seat", seat).length > 0 || (ui.pawns.length > 1 && ui.pawns.includes(seat))}
          onclick={clickPawn}
        />
        {#if plan && session.plan?.reasons}
          <g class="inert"><PlanSteps {chart} steps={plan.steps} /></g>
        {/if}
      </g>
    </svg>
  </div>
</Viewport>
<MapTools {ui} magnify={(factor) => viewport?.magnify(factor)} survey={() => viewport?.survey()} />

<style>
  /* Layers of their own, so that the coasts are not painted again whenever a piece moves. */
  .layer {
    position: absolute;
    inset: 0;
    will-change: transform;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
    overflow: visible;
  }
  .inert {
    pointer-events: none;
  }
  /* Where a pointer can hover, the prices of journeys wait for it, and the map is calm meanwhile. */
  @media (hover: hover) {
    .restful:not(:hover) {
      --reach: 0;
    }
  }
</style>
