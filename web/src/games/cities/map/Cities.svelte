<!-- Every city with its name, cubes and odds. One of them is a tab stop; arrows and letters lead to the rest. -->
<script lang="ts">
  import { percent } from "$lib/i18n.svelte";
  import { touch } from "$lib/media";
  import type { Desk, Popup } from "../desk.svelte";
  import { cityLeaf, cityNotes, cityOffers, costText } from "../leaves";
  import { isDear, spendsCards } from "../offers";
  import CityMark from "./CityMark.svelte";
  import Cubes from "./Cubes.svelte";
  import type { Point } from "./geography";
  import Lettering from "./Lettering.svelte";
  import { NAME_SIZE } from "./layout";
  import Odds from "./Odds.svelte";

  interface Props {
    desk: Desk;
    lit: string[];
    /** The city under the pointer or the keyboard's focus. */
    hovered: string | null;
    reveal: (city: string) => void;
  }

  let { desk, lit, hovered = $bindable(), reveal }: Props = $props();
  const { session, chart } = $derived(desk);

  const ARROWS: Record<string, Point> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  const marks: Record<string, SVGElement> = $state({});
  let focused = $state<string | null>(null);
  const stop = $derived(focused ?? desk.view.players[desk.pawn].city ?? chart.board.cities[0].id);

  function popup(city: string): Popup {
    // On the side away from the pawn, so that the route stays in sight.
    const from = desk.view.players[desk.pawn].city ?? city;
    const side = chart.at(city)[0] < chart.at(from)[0] ? "left" : "right";
    return { anchor: marks[city], leaf: () => cityLeaf(desk, city), side };
  }

  /** The offer that one click makes: the only one, so long as its price is no surprise. */
  function sure(city: string) {
    // Cubes and pawns are too small for a finger, so their city stands for them.
    const offers = touch.current
      ? cityOffers(desk, city)
      : [...desk.at("city", city), ...(desk.ways.get(city) ?? [])];
    return offers.length === 1 && (desk.choices.length || !isDear(offers[0])) ? offers[0] : null;
  }

  function activate(city: string): void {
    const offer = sure(city);
    if (session.pointing) session.point(city);
    else if (session.animating) session.skip();
    else if (offer) desk.take(offer);
    else desk.open(popup(city));
  }

  function clickCube(city: string, colour: string, event: MouseEvent): void {
    const offers = desk.at("cube", `${city}:${colour}`);
    if (!offers.length || session.pointing || touch.current) return;
    event.stopPropagation();
    desk.choose(offers, marks[city], session.name("city", city));
  }

  function hover(city: string | null): void {
    hovered = city;
    desk.tip = city ? popup(city) : null;
  }

  function onkeydown(event: KeyboardEvent, city: string): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    // Capitals only: small letters are the frame's shortcuts.
    const initial = (id: string) => session.name("city", id).normalize("NFD")[0];
    const namesakes = [...chart.cities.keys()].filter((id) => initial(id) === event.key);
    if (event.key in ARROWS) marks[chart.toward(city, ARROWS[event.key])].focus();
    else if (event.key === "Enter" || event.key === " ") activate(city);
    else if (namesakes.length) marks[namesakes[(namesakes.indexOf(city) + 1) % namesakes.length]].focus();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  function onfocus(city: string): void {
    focused = city;
    if (!marks[city].matches(":focus-visible")) return;
    reveal(city);
    hover(city);
  }

  function spoken(city: string): string {
    const way = desk.ways.get(city)?.[0];
    const cost = way ? [`${way.label}: ${costText(desk, way)}`] : [];
    return [`${session.name("city", city)}.`, ...cityNotes(desk, city), ...cost].join(" ");
  }
</script>

{#each chart.board.cities as { id, colour } (id)}
  {const spots = $derived(desk.layout.cities[id])}
  {const ways = $derived(desk.ways.get(id) ?? [])}
  {const free = $derived(ways.find((way) => !spendsCards(way)))}
  {const chance = $derived(desk.odds?.of(id) ?? 0)}
  {const grave = $derived(chance > 0 && desk.brink(id).includes(colour))}
  <g
    class="city"
    role="presentation"
    data-city={id}
    onclick={() => activate(id)}
    oncontextmenu={(event) => {
      event.preventDefault();
      session.point(id);
    }}
    onpointerenter={(event) => event.pointerType !== "touch" && hover(id)}
    onpointerleave={() => hover(null)}
  >
    <g
      class="mark"
      role="button"
      tabindex={id === stop ? 0 : -1}
      aria-label={spoken(id)}
      transform="translate({chart.at(id)})"
      data-move={sure(id)?.moves.join(",")}
      bind:this={marks[id]}
      onkeydown={(event) => onkeydown(event, id)}
      onfocus={() => onfocus(id)}
      onblur={() => {
        focused = desk.menu ? id : null;
        hover(null);
      }}
    >
      <circle class="reach" r="26" />
      <CityMark
        {colour}
        building={desk.buildings[id]}
        steps={free?.actions}
        fare={ways.length > 0 && !free}
        choice={desk.at("city", id).length > 0}
        lit={lit.includes(id)}
      />
    </g>
    <g aria-hidden="true">
      {#if desk.odds && (grave || percent(chance) !== desk.odds.usual)}
        <Odds spot={spots.odds} at={chart.at(id)} {chance} {grave} />
      {/if}
      <Cubes
        brink={desk.brink(id)}
        spot={spots.cubes}
        at={chart.at(id)}
        own={colour}
        cubes={desk.view.cubes[id] ?? {}}
        moveOf={(kind) => desk.at("cube", `${id}:${kind}`)[0]?.moves[0]}
        onclick={(kind, event) => clickCube(id, kind, event)}
      />
      <Lettering spot={spots.name} size={NAME_SIZE} kind={lit.includes(id) ? "lit" : "name"} />
    </g>
  </g>
{/each}

<style>
  .city {
    cursor: pointer;
  }
  .mark {
    outline: none;
  }
  .reach {
    fill: transparent;
  }
  .city:hover .reach {
    fill: color-mix(in srgb, var(--accent) 10%, transparent);
  }
  .mark:focus-visible .reach {
    stroke: var(--accent);
    stroke-width: 2.5;
  }
</style>
