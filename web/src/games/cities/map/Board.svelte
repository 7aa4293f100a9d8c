<!-- The map with all that stands on it. `under` and `over` are a game's own layers, below and above the cities. -->
<script lang="ts">
  import { type Snippet, untrack } from "svelte";
  import { settings } from "$lib/settings.svelte";
  import type { Desk } from "../desk.svelte";
  import { tracePlan } from "../offers";
  import type { Leg } from "../types";
  import Areas from "./Areas.svelte";
  import Cities from "./Cities.svelte";
  import Effects from "./Effects.svelte";
  import type { Point } from "./geography";
  import Lettering from "./Lettering.svelte";
  import Links from "./Links.svelte";
  import { SIGN_SIZE } from "./layout";
  import MapTools from "./MapTools.svelte";
  import Pawns from "./Pawns.svelte";
  import Route from "./Route.svelte";
  import Terrain from "./Terrain.svelte";
  import Viewport from "./Viewport.svelte";

  const { desk, under, over }: { desk: Desk; under?: Snippet; over?: Snippet } = $props();
  const { session, chart, edition } = $derived(desk);
  const { width, height } = $derived(chart.geography);

  let viewport = $state<Viewport>();
  let hovered = $state<string | null>(null);

  const here = $derived(desk.view.players[desk.pawn].city);
  const plan = $derived(session.plan && tracePlan(session.plan, desk.view, edition));
  const legs = $derived(
    (desk.preview ?? desk.menu?.leaf().offers[0] ?? desk.tip?.leaf().offers[0])?.legs ?? [],
  );
  const drawn = (legs: Leg[]) => legs.flatMap((leg) => edition.stages?.(leg, desk.view) ?? leg);
  const previewed = $derived(desk.preview?.target?.id.split(":")[0]);
  const lit = $derived([session.highlight, previewed, ...(plan?.stops ?? [])].filter((city) => city != null));

  function reveal(city: unknown, glide = !settings.still): void {
    if (typeof city === "string" && chart.cities.has(city)) viewport?.reveal(chart.at(city), glide);
  }

  // A close view follows the story: to what is told of or pointed at, and back to the pawn afterwards.
  const pointedAt = $derived(session.pings.at(-1)?.place);
  const subject = $derived(session.fact?.city ?? pointedAt ?? session.highlight);
  const rest = $derived(pointedAt || (session.animating && session.fact?.kind !== "moved") ? null : here);
  $effect(() => follow(subject));
  $effect(() => follow(rest));

  /** Of the places that answer the open question, the nearest to the pawn. */
  const answer = $derived.by(() => {
    const [x, y] = here ? chart.at(here) : [width / 2, height / 2];
    const far = (at: Point) => Math.hypot(at[0] - x, at[1] - y);
    const places = desk.choices.flatMap(({ target }): Point[] => {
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
    const offers = desk.at("seat", seat);
    if (offers.length) desk.choose(offers, event.currentTarget as Element, session.seatName(seat));
    else desk.pawn = seat === desk.pawn ? null : seat;
  }
</script>

<Viewport {width} {height} home={here ? chart.at(here) : [width / 2, height / 2]} bind:this={viewport}>
  <div class="layer">
    <svg viewBox="0 0 {width} {height}" aria-hidden="true">
      <Terrain {chart} />
    </svg>
  </div>
  <div class="layer">
    <svg
      viewBox="0 0 {width} {height}"
      class={{ restful: !desk.menu && hovered === null }}
      role="group"
      aria-label={session.t("map-label")}
    >
      <g aria-hidden="true">
        <Links {chart} lit={hovered} />
        <g class="inert">{@render under?.()}</g>
        <Areas {desk} />
        <g class="inert">
          {#if plan}
            <Route {chart} legs={drawn(plan.legs)} ground={edition.ground} colour="var(--gold)" />
          {/if}
          <Route {chart} legs={drawn(legs)} ground={edition.ground} colour="var(--seat-{desk.pawn})" />
          <Effects {chart} fact={session.fact} pings={session.pings} />
          {#each desk.layout.signs as sign, i (i)}
            <Lettering spot={sign} size={SIGN_SIZE} kind="sign" />
          {/each}
        </g>
      </g>
      <Cities {desk} {lit} bind:hovered reveal={(city) => reveal(city, false)} />
      <g aria-hidden="true">
        <g class="inert">{@render over?.()}</g>
        <Pawns
          {chart}
          places={desk.view.players.map((player) => player.city)}
          active={desk.view.outcome ? null : desk.pawn}
          live={(seat) =>
            desk.at("seat", seat).length > 0 || (desk.pawns.length > 1 && desk.pawns.includes(seat))}
          onclick={clickPawn}
        />
      </g>
    </svg>
  </div>
</Viewport>
<MapTools {desk} magnify={(factor) => viewport?.magnify(factor)} survey={() => viewport?.survey()} />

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
