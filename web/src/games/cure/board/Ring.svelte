<!-- The six regions round the treatment centre. Lengths are in --u, which scales the ring to its room. -->
<script lang="ts">
  import { phone, touch } from "$lib/media";
  import Pawn from "../../cities/panels/Pawn.svelte";
  import type { Desk } from "../desk.svelte";
  import { REGIONS } from "../types";
  import Centre from "./Centre.svelte";
  import Corners from "./Corners.svelte";
  import Region from "./Region.svelte";

  const { desk }: { desk: Desk } = $props();
  const { session, view } = $derived(desk);

  /** The room that the ring needs, the radii of a region and the centre, and the first three regions' places. */
  const WIDE = { width: 860, height: 524, region: 95, centre: 121, places: [-156, -155, 156, -155, 324, 0] };
  const TALL = { width: 396, height: 512, region: 65, centre: 88, places: [0, -182, 127, -93, 127, 93] };

  let width = $state(0);
  let height = $state(0);
  const plan = $derived(width < height * 1.12 ? TALL : WIDE);
  const whole = $derived(plan === TALL || touch.current);
  const unit = $derived(Math.min(width / plan.width, height / plan.height));
  const places = $derived(
    REGIONS.map((_, index) =>
      [0, 1].map((axis) => plan.places[(index % 3) * 2 + axis] * (index < 3 ? 1 : -1)),
    ),
  );

  /** Each way between two regions bows outwards, with an arrow at its middle for the way that outbreaks go. */
  const ways = $derived(
    places.map(([x, y], index) => {
      const [toX, toY] = places[(index + 1) % 6];
      const [midX, midY] = [(x + toX) / 2, (y + toY) / 2];
      const angle = (Math.atan2(toY - y, toX - x) * 180) / Math.PI;
      const bow = (by: number): string => {
        const out = 1 + by / Math.hypot(midX, midY);
        return `${midX * out} ${midY * out}`;
      };
      return {
        path: `M${x} ${y}Q${bow(32)} ${toX} ${toY}`,
        arrow: `translate(${bow(16)}) rotate(${angle})`,
      };
    }),
  );

  function pawnPlace(seat: number): number[] {
    const { region } = view.players[seat];
    const company = view.players.flatMap((player, other) => (player.region === region ? [other] : []));
    const [x, y] = places[region - 1];
    const offset = (company.indexOf(seat) - (company.length - 1) / 2) * plan.region * 0.27;
    return [x + offset, y + plan.region * 0.7];
  }

  const banner = $derived(
    ["epidemic", "outbreak", "cured"].includes(session.fact?.kind ?? "") && session.fact,
  );
</script>

<section
  aria-label={session.t("dice-board")}
  style:--u="{unit}px"
  style:--region={plan.region}
  style:--centre={plan.centre}
  bind:clientWidth={width}
  bind:clientHeight={height}
>
  <svg viewBox="{-plan.width / 2} {-plan.height / 2} {plan.width} {plan.height}" aria-hidden="true">
    {#each [1.09, 1.2, 1.36, 1.6, 1.95, 2.45, 3.1, 3.9] as ring (ring)}
      <circle r={plan.centre * ring} />
    {/each}
    {#each ways as { path, arrow } (path)}
      <path class="way" d={path} />
      <path class="arrow" d="M-5-6L7 0-5 6-2 0z" transform={arrow} />
    {/each}
  </svg>
  <Centre {desk} small={plan === TALL} {whole} />
  {#each REGIONS as id, index (id)}
    <div class="at" style:--x={places[index][0]} style:--y={places[index][1]}>
      <Region {desk} {id} east={places[index][0] > 0} small={plan === TALL} {whole} />
    </div>
  {/each}
  {#each view.players as _, seat (seat)}
    {const [x, y] = $derived(pawnPlace(seat))}
    <div class={["at", "pawn", { current: seat === view.turn }]} style:--x={x} style:--y={y}>
      <Pawn {seat} />
    </div>
  {/each}
  {#if phone.current}
    <Corners {desk} />
  {/if}
  {#if banner}
    {#key banner}
      <div class={["banner", "plate", banner.kind]} aria-hidden="true">
        {session.factText(banner)}
      </div>
    {/key}
  {/if}
</section>

<style>
  section {
    position: relative;
    z-index: 0;
    grid-area: ring;
    overflow: hidden;
    background: radial-gradient(closest-corner, var(--paper), var(--paper-sunk));
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    stroke: var(--rule);
    stroke-width: 0.7;
  }
  .way {
    stroke: var(--accent);
    stroke-dasharray: 0.1 6;
    stroke-linecap: round;
    stroke-width: 2.4;
  }
  .arrow {
    fill: var(--accent);
    stroke: var(--paper-sunk);
    stroke-width: 4;
    paint-order: stroke;
  }
  .at {
    position: absolute;
    top: calc(50% + var(--y) * var(--u));
    left: calc(50% + var(--x) * var(--u));
    translate: -50% -50%;
  }
  .pawn {
    display: flex;
    pointer-events: none;
    transition:
      top 0.3s,
      left 0.3s;
  }
  .pawn > :global(svg) {
    width: calc(var(--region) * 0.29 * var(--u));
    height: auto;
  }
  .current {
    z-index: 1;
    scale: 1.25;
  }
  .banner {
    position: absolute;
    z-index: 3;
    top: 50%;
    left: 50%;
    width: max-content;
    max-width: 80%;
    padding: 14px 26px 16px;
    color: var(--danger);
    font: 600 1.6rem / 1.15 var(--serif);
    font-variant-numeric: lining-nums;
    text-align: center;
    translate: -50% -50%;
    animation: rise 0.25s;
  }
  .cured {
    color: var(--good);
  }
  @keyframes rise {
    from {
      opacity: 0;
      scale: 0.85;
    }
  }
</style>
