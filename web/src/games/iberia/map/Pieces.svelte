<!-- What lies on the map between the cities: anchors, railways and the patients' steps. -->
<script lang="ts">
  import { pathOf } from "../../cities/map/geography";
  import { patientSteps } from "../notes";
  import type { IberiaUiState, PatientStep } from "../types";
  import Anchor from "./Anchor.svelte";
  import PatientArrow from "./PatientArrow.svelte";
  import Railway from "./Railway.svelte";

  const { ui }: { ui: IberiaUiState } = $props();
  const { view, chart, session } = $derived(ui);

  /** The steps to come; or the one being taken; or those that the open question offers. */
  const steps: PatientStep[] = $derived.by(() => {
    const { fact } = session;
    if (fact?.kind.startsWith("patient-")) return [fact as unknown as PatientStep];
    return patientSteps(session);
  });
</script>

{#each view.railways as link (link)}
  {const [a, b] = link.split(":")}
  <g data-railway={link}><Railway d={pathOf(chart.between(a, b))} /></g>
{/each}
{#each chart.board.cities.filter(({ port }) => port) as { id } (id)}
  <g transform="translate({chart.at(id)})"><Anchor scale={id in ui.buildings ? 1.35 : 1} /></g>
{/each}
{#each steps as { colour, from, to, causes } (`${colour} ${from} ${to}`)}
  <g data-patient="{from} {to}">
    <PatientArrow
      from={chart.at(from)}
      to={chart.at(to)}
      {colour}
      open={steps.filter((step) => step.colour === colour).length > 1}
      grave={Boolean(causes)}
    />
  </g>
{/each}
