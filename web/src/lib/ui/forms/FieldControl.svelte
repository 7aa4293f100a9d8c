<!-- One of a position's fields. `onchange` gets the choice as a function of the field, which may have changed by then. -->
<script lang="ts">
  import type { Field } from "$lib/game/editing";
  import Stepper from "./Stepper.svelte";
  import Toggles from "./Toggles.svelte";

  let { field, onchange }: { field: Field; onchange: (choose: (field: Field) => string | number) => void } =
    $props();
  const { label, value, options } = $derived(field);

  function step(next: number): void {
    const by = next - Number(value);
    onchange((now) => Number(now.value) + by);
  }
</script>

{#if field.stepped}
  <Stepper
    {label}
    value={Number(value)}
    least={Number(options[0][0])}
    most={Number(options.at(-1)?.[0])}
    onchange={step}
  />
{:else}
  <div class={{ whole: options.length > 4 }}>
    <Toggles {label} {options} chosen={[value].flat()} onchoose={(chosen) => onchange(() => chosen)} />
  </div>
{/if}

<style>
  .whole {
    grid-column: 1 / -1;
  }
</style>
