<!-- Every city with its name, cubes and odds. One of them is a tab stop; arrows and letters lead to the rest. -->
<script lang="ts">
  import { touch } from "$lib/browser/media";
  import { isAsking } from "$lib/talk/talk.svelte";
  import { percent } from "$lib/text/i18n.svelte";
  import { isDear, spendsCards } from "../offers";
  import { cityNotes, cityOffers, cityPopup, costText } from "../popups";
  import type { AnchoredPopup, MapUiState } from "../ui-state.svelte";
  import CityMark from "./CityMark.svelte";
  import Cubes from "./Cubes.svelte";
  import type { Point } from "./geography";
  import { NAME_SIZE } from "./layout";
  import MapLabel from "./MapLabel.svelte";
  import Odds from "./Odds.svelte";

  interface Props {
    ui: MapUiState;
    lit: string[];
    /** The city under the pointer or the keyboard's focus. */
    hovered: string | null;
    reveal: (city: string) => void;
  }

  let { ui, lit, hovered = $bindable(), reveal }: Props = $props();
  const { session, chart } = $derived(ui);

  const ARROWS: Record<string, Point> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1],
  };
  const marks: Record<string, SVGElement> = $state({});
  let focused = $state<string | null>(null);
  const stop = $derived(focused ?? ui.view.players[ui.pawn].city ?? chart.board.cities[0].id);

  function popup(city: string): AnchoredPopup {
    // On the side away from the pawn, so that the route stays in sight.
    const from = ui.view.players[ui.pawn].city ?? city;
    const side = chart.at(city)[0] < chart.at(from)[0] ? "left" : "right";
    return { anchor: marks[city], content: () => cityPopup(ui, city), side };
  }

  /** The offer that one click makes: the only one, so long as its price is no surprise. */
  function sure(city: string) {
    if (isAsking(session)) return null;
    // Cubes and pawns are too small for a finger, so their city stands for them.
    const offers = touch.current
      ? cityOffers(ui, city)
      : [...ui.at("city", city), ...(ui.ways.get(city) ?? [])];
    return offers.length === 1 && (ui.choices.length || !isDear(offers[0])) ? offers[0] : null;
  }

  function activate(city: string): void {
    const offer = sure(city);
    if (session.pointing) session.point(city);
    else if (session.answers.includes(city)) session.tell(city);
    else if (session.animating) session.skip();
    else if (offer) ui.take(offer);
    else ui.open(popup(city));
  }

  function clickCube(city: string, colour: string, event: MouseEvent): void {
    const offers = ui.at("cube", `${city}:${colour}`);
    if (!offers.length || session.pointing || isAsking(session) || touch.current) return;
    event.stopPropagation();
    ui.choose(offers, marks[city], session.name("city", city));
  }

  function hover(city: string | null): void {
    hovered = city;
    ui.tip = city ? popup(city) : null;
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
    const way = ui.ways.get(city)?.[0];
    const cost = way ? [`${way.label}: ${costText(ui, way)}`] : [];
    return [`${session.name("city", city)}.`, ...cityNotes(ui, city), ...cost].join(" ");
  }
</script>

{#each chart.board.cities as { id, colour } (id)}
  {const spots = $derived(ui.layout.cities[id])}
  {const ways = $derived(ui.ways.get(id) ?? [])}
  {const free = $derived(ways.find((way) => !spendsCards(way)))}
  {const chance = $derived(ui.odds?.of(id) ?? 0)}
  {const grave = $derived(chance > 0 && ui.grave(id))}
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
        focused = ui.menu ? id : null;
        hover(null);
      }}
    >
      <circle class="reach" r="26" />
      <CityMark
        {colour}
        building={ui.buildings[id]}
        steps={free?.actions}
        fare={ways.length > 0 && !free}
        choice={ui.at("city", id).length > 0 || session.answers.includes(id)}
        lit={lit.includes(id)}
      />
    </g>
    <g aria-hidden="true">
      {#if ui.odds && (grave || percent(chance) !== ui.odds.usual)}
        <Odds spot={spots.odds} at={chart.at(id)} {chance} {grave} />
      {/if}
      <Cubes
        brink={ui.brink(id)}
        most={session.board.limits.city_cubes}
        spot={spots.cubes}
        at={chart.at(id)}
        own={colour}
        cubes={ui.view.cubes[id] ?? {}}
        moveOf={(kind) => ui.at("cube", `${id}:${kind}`)[0]?.moves[0]}
        onclick={(kind, event) => clickCube(id, kind, event)}
      />
      <MapLabel spot={spots.name} size={NAME_SIZE} kind={lit.includes(id) ? "lit" : "name"} />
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
