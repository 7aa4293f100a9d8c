<!-- The six regions round the treatment centre. Lengths are in --u, which scales the ring to its room. -->
<script lang="ts">
  import { phone, touch } from "$lib/browser/media";
  import Ripples from "$lib/table/scenes/Ripples.svelte";
  import Pawn from "../../cities/players/Pawn.svelte";
  import type { DiceUiState } from "../ui-state.svelte";
  import Centre from "./Centre.svelte";
  import Region from "./Region.svelte";
  import Rhumbs from "./Rhumbs.svelte";
  import SampleCounts from "./SampleCounts.svelte";

  const { ui }: { ui: DiceUiState } = $props();
  const { session, view } = $derived(ui);

  /** The room that the ring needs, the radii of a region and the centre, and the first three regions' places. */
  const WIDE = { width: 866, height: 530, region: 95, centre: 118, places: [-156, -155, 156, -155, 324, 0] };
  const TALL = { width: 396, height: 512, region: 65, centre: 88, places: [0, -182, 127, -93, 127, 93] };
  const SQUAT = { width: 400, height: 330, region: 56, centre: 69, places: [-78, -104, 78, -104, 139, 0] };
  /** Pixels of a region's radius, below which it is drawn more plainly. */
  const SMALL = 72;

  let width = $state(0);
  let height = $state(0);
  const unitOf = (plan: typeof WIDE): number => Math.min(width / plan.width, height / plan.height);
  const plan = $derived(
    [WIDE, TALL, SQUAT].reduce((a, b) => (b.region * unitOf(b) > a.region * unitOf(a) * 1.05 ? b : a)),
  );
  const unit = $derived(unitOf(plan));
  const small = $derived(plan.region * unit < SMALL);
  const whole = $derived(phone.current || touch.current);
  const places = $derived(
    session.board.regions.map((_, index) =>
      [0, 1].map((axis) => plan.places[(index % 3) * 2 + axis] * (index < 3 ? 1 : -1)),
    ),
  );

  /** Each way between two regions bows outwards, with an arrow at its middle for the way that outbreaks go. */
  const ways = $derived(
    places.map(([x, y], index) => {
      const [toX, toY] = places[(index + 1) % places.length];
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

  /** Rings go out from a region that breaks out, and from the centre at an epidemic or a cure. */
  const ringing = $derived.by(() => {
    const { kind, region } = session.fact ?? { kind: "" };
    if (kind === "outbreak") return { at: places[Number(region) - 1], size: plan.region * 3.2 };
    return kind === "epidemic" || kind === "cured" ? { at: [0, 0], size: plan.centre * 3.2 } : null;
  });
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
    <Rhumbs radius={plan.centre} />
    {#each ways as { path, arrow } (path)}
      <path class="way" d={path} />
      <path class="arrow" d="M-5-6L7 0-5 6-2 0z" transform={arrow} />
    {/each}
  </svg>
  <Centre {ui} {small} {whole} />
  {#each session.board.regions as id, index (id)}
    {const [x, y] = $derived(places[index])}
    <!-- The lower lies on top, since a region's odds stand above it. -->
    <div class="at" style:--x={x} style:--y={y} style:z-index={Math.round(y / 100) + 2}>
      <Region {ui} {id} east={x > 0} {small} {whole} />
    </div>
  {/each}
  {#each view.players as _, seat (seat)}
    {const [x, y] = $derived(pawnPlace(seat))}
    <div class={["at", "pawn", { current: seat === view.turn }]} style:--x={x} style:--y={y}>
      <Pawn {seat} />
    </div>
  {/each}
  {#if phone.current}
    <SampleCounts {ui} narrow={plan !== TALL} />
  {/if}
  {#if ringing}
    {#key ringing}
      <div
        class={["at", "rings", session.fact?.kind]}
        style:--x={ringing.at[0]}
        style:--y={ringing.at[1]}
        style:--size={ringing.size}
        style:--time="{(session.beat?.time ?? 0) * 0.85}ms"
      >
        <Ripples />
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
    background: radial-gradient(closest-side, #fff2, #fff0);
    color: var(--on-baize);
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    overflow: visible;
    fill: none;
    /* A layer of its own, so that the cloth under it is not painted again whenever a die lands. */
    will-change: transform;
  }
  .way {
    stroke: var(--on-baize);
    stroke-dasharray: 0.1 6;
    stroke-linecap: round;
    stroke-width: 2.4;
  }
  .arrow {
    fill: var(--on-baize);
    stroke: var(--baize);
    stroke-width: 4;
    paint-order: stroke;
  }
  .at {
    position: absolute;
    top: 50%;
    left: 50%;
    color: var(--ink);
    translate: calc(var(--x) * var(--u) - 50%) calc(var(--y) * var(--u) - 50%);
  }
  .pawn {
    z-index: 5;
    display: flex;
    pointer-events: none;
    transition: translate 0.3s;
  }
  .pawn > :global(svg) {
    width: calc(var(--region) * 0.29 * var(--u));
    height: auto;
  }
  .current {
    z-index: 6;
    scale: 1.25;
  }
  .rings {
    z-index: 4;
    width: calc(var(--size) * var(--u));
    color: #f0503c;
    pointer-events: none;
    aspect-ratio: 1;
  }
  .cured {
    color: var(--brass);
  }
</style>
