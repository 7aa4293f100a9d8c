<!-- What is being played out, under the cities' names. It is no part of their SVG, which would be painted again at every frame. -->
<script lang="ts">
  import { type Beat, isOneOf, shownSoFar } from "$lib/session/scenes";
  import type { Fact } from "$lib/session/types";
  import Ripples from "$lib/table/scenes/Ripples.svelte";
  import type { Chart, Point } from "./geography";

  /** `origin` is where the acting pawn stands. */
  const { chart, beat, origin }: { chart: Chart; beat: Beat; origin: string | null } = $props();
  const { width, height } = $derived(chart.geography);

  /** The width of each kind of fact's rings, in the map's units, and their number. */
  const RINGS: Record<string, number[]> = {
    outbreak: [210, 3],
    "epidemic-card": [280, 3],
    "cube-placed": [64, 1],
    "cubes-removed": [0, 0],
    "city-full": [0, 0],
  };

  const onMap = ({ city }: Fact): boolean => chart.cities.has(String(city));
  const inkOf = (fact: Fact): string =>
    fact.kind === "cube-prevented"
      ? "var(--good)"
      : `var(--${fact.colour ?? chart.cities.get(String(fact.city))?.colour}-ink)`;

  /** The cities that a scene has struck keep their mark until it ends, so a chain is seen whole. */
  const struck = $derived(shownSoFar(beat).filter(isOneOf("outbreak", "epidemic-card")).filter(onMap));
  const triumph = $derived(beat.facts.find(isOneOf("cured", "researched", "eradicated")));

  /** Good news runs out from the pawn to every city of the disease. */
  const relieved = $derived.by(() => {
    if (!triumph) return [];
    const [x, y] = origin ? chart.at(origin) : [width / 2, height / 2];
    const cities = chart.board.cities.filter(({ colour }) => colour === triumph.colour).map(({ id }) => id);
    const far = (city: string): number => Math.hypot(chart.at(city)[0] - x, chart.at(city)[1] - y);
    return cities.sort((a, b) => far(a) - far(b));
  });

  /** The links by which an outbreak spreads: none leads back to a city that has had its own. */
  function ways(fact: Fact): { at: Point; length: number; angle: number }[] {
    const city = String(fact.city);
    const before = struck.slice(0, struck.indexOf(fact)).filter(({ colour }) => colour === fact.colour);
    return chart
      .neighbours(city)
      .filter((other) => !before.some((earlier) => earlier.city === other))
      .flatMap((other) => chart.between(city, other))
      .map(([[x, y], [toX, toY]]) => ({
        at: [x, y],
        length: Math.hypot(toX - x, toY - y),
        angle: Math.atan2(toY - y, toX - x),
      }));
  }

  const place =
    ([x, y]: Point, size: number) =>
    ({ style }: HTMLElement): void => {
      style.left = `${(x / width) * 100}%`;
      style.top = `${(y / height) * 100}%`;
      style.width = `${(size / width) * 100}%`;
    };
</script>

<div class="effects" aria-hidden="true" style:--time="{beat.time}ms">
  {#each struck as fact (fact)}
    <div class={{ live: beat.facts.includes(fact) }} style:color={inkOf(fact)}>
      <div class="spot stain" {@attach place(chart.at(String(fact.city)), 130)}></div>
      {#each fact.kind === "outbreak" ? ways(fact) : [] as { at, length, angle }}
        <div class="way" style:rotate="{angle}rad" {@attach place(at, length)}><i></i></div>
      {/each}
    </div>
  {/each}
  {#each beat.facts.filter(onMap) as fact (fact)}
    {const [size, count] = $derived(RINGS[fact.kind] ?? [100, 1])}
    <div
      class="spot"
      data-effect={fact.kind}
      style:color={inkOf(fact)}
      {@attach place(chart.at(String(fact.city)), size)}
    >
      <Ripples {count} inward={fact.kind.endsWith("-card") || fact.kind === "cube-prevented"} />
    </div>
  {/each}
  {#if triumph}
    {#key triumph}
      <div class={["triumph", triumph.kind]} data-effect={triumph.kind}>
        {#if origin && triumph.kind !== "eradicated"}
          <div class="spot" {@attach place(chart.at(origin), 300)}><Ripples count={2} /></div>
        {/if}
        {#each relieved as city, index (city)}
          <div
            class="spot halo"
            style:animation-delay="{(index / relieved.length) * beat.time * 0.5}ms"
            {@attach place(chart.at(city), 70)}
          ></div>
        {/each}
      </div>
    {/key}
  {/if}
</div>

<style>
  .effects {
    position: absolute;
    inset: 0;
    pointer-events: none;
  }
  .spot {
    position: absolute;
    border-radius: 50%;
    aspect-ratio: 1;
    translate: -50% -50%;
  }
  .stain {
    background: radial-gradient(closest-side, light-dark(#c2362b88, #f0503c88), #c2362b00);
  }
  .way {
    position: absolute;
    height: 6px;
    margin-top: -3px;
    transform-origin: 0 50%;
  }
  .way i {
    display: block;
    height: 100%;
    border-radius: 3px;
    background: linear-gradient(90deg, var(--danger) 30%, currentColor);
    transform-origin: 0 50%;
  }
  .live .way i {
    animation: run calc(var(--time) * 0.8) calc(var(--time) * 0.15) ease-in backwards;
  }
  .triumph {
    --glow: light-dark(#3fae6c99, #5fd08c77);
    color: var(--good);
  }
  .eradicated {
    --glow: light-dark(#f2bb22cc, #f2c74a88);
  }
  .halo {
    background: radial-gradient(closest-side, var(--glow) 30%, transparent);
    animation: bloom 0.45s cubic-bezier(0.2, 1.6, 0.5, 1) backwards;
  }
  .halo::after {
    position: absolute;
    inset: 24%;
    border: 3px double;
    border-radius: 50%;
    content: "";
  }
  .eradicated .halo::after {
    inset: 8%;
    border: 0;
    background: light-dark(#c98f0e, #e0bb62);
    clip-path: polygon(
      50% 0,
      56% 36%,
      74% 26%,
      64% 44%,
      100% 50%,
      64% 56%,
      74% 74%,
      56% 64%,
      50% 100%,
      44% 64%,
      26% 74%,
      36% 56%,
      0 50%,
      36% 44%,
      26% 26%,
      44% 36%
    );
  }
  :global([data-still]) :is(.halo, .live .way i) {
    animation: none;
  }
  @keyframes run {
    from {
      transform: scaleX(0);
    }
  }
  @keyframes bloom {
    from {
      transform: scale(0);
    }
  }
</style>
