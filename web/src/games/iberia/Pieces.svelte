<!-- What lies on the map between the cities: anchors, railways and the patients' steps. -->
<script lang="ts">
  import { pathOf } from "../cities/map/geography";
  import Anchor from "./Anchor.svelte";
  import Arrow from "./Arrow.svelte";
  import { patientSteps } from "./notes";
  import Track from "./Track.svelte";
  import type { IberiaDesk, PatientStep } from "./types";

  const { desk }: { desk: IberiaDesk } = $props();
  const { view, chart, session } = $derived(desk);

  /** The steps to come; or the one being taken; or those that the open question offers. */
  const steps: PatientStep[] = $derived.by(() => {
    const { fact } = session;
    if (fact?.kind.startsWith("patient-")) return [fact as unknown as PatientStep];
    return patientSteps(session);
  });
</script>

{#each view.railways as link (link)}
  {const [a, b] = link.split(":")}
  <g data-railway={link}><Track d={pathOf(chart.between(a, b))} /></g>
{/each}
{#each chart.board.cities.filter(({ port }) => port) as { id } (id)}
  <g transform="translate({chart.at(id)})"><Anchor scale={id in desk.buildings ? 1.35 : 1} /></g>
{/each}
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
