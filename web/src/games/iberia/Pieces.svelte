<!-- What lies on the map between the cities: anchors, railways, tokens and the patients' steps. -->
<script lang="ts">
  import { type Point, pathOf } from "../cities/map/geography";
  import Anchor from "./Anchor.svelte";
  import Arrow from "./Arrow.svelte";
  import { berths } from "./berths";
  import Lamp from "./Lamp.svelte";
  import { patientSteps } from "./notes";
  import Token from "./Token.svelte";
  import Track from "./Track.svelte";
  import type { IberiaDesk, PatientStep } from "./types";

  const { desk }: { desk: IberiaDesk } = $props();
  const { view, chart, session } = $derived(desk);

  const berthsOf = $derived.by(() => {
    const { layout } = desk;
    const found: Record<string, [Point, Point]> = {};
    return (region: string) => (found[region] ??= berths(chart, layout, region));
  });

  /** The steps to come; or the one being taken; or those that the open question offers. */
  const steps: PatientStep[] = $derived.by(() => {
    const { fact } = session;
    if (fact?.kind.startsWith("patient-")) return [fact as unknown as PatientStep];
    const { step, city, colour } = (view.prompt ?? {}) as Record<string, unknown>;
    if (step !== "patient-stop" && step !== "flee-city") return patientSteps(session);
    return desk.targets("city").map(({ id }) => ({
      colour: String(colour),
      from: String(city),
      to: id,
      causes: view.cubes[id]?.[String(colour)] === 3 ? "outbreak" : null,
    }));
  });
</script>

{#each view.railways as link (link)}
  {const [a, b] = link.split(":")}
  <g data-railway={link}><Track d={pathOf(chart.between(a, b))} /></g>
{/each}
{#each chart.board.cities.filter(({ port }) => port) as { id } (id)}
  <g transform="translate({chart.at(id)})"><Anchor scale={id in desk.buildings ? 1.35 : 1} /></g>
{/each}
{#each Object.entries(view.purification).filter(([, count]) => count > 0) as [region, count] (region)}
  <g transform="translate({berthsOf(region)[0]})" data-tokens={region}><Token {count} /></g>
{/each}
{#if view.prevention}
  <g transform="translate({berthsOf(view.prevention)[view.purification[view.prevention] ? 1 : 0]})">
    <Lamp seat={view.players.findIndex(({ role }) => role === "nurse")} />
  </g>
{/if}
{#each steps as { colour, from, to, causes } (`${colour} ${from} ${to}`)}
  <g data-patient="{from} {to}">
    <Arrow
      from={chart.at(from)}
      to={chart.at(to)}
      {colour}
      open={steps.filter((step) => step.colour === colour).length > 1}
      grave={Boolean(causes)}
    />
  </g>
{/each}
