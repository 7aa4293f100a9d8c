<!-- The lines of a sea chart, drawn on the cloth from the middle of the ring. -->
<script lang="ts">
  const { radius }: { radius: number } = $props();
</script>

<g>
  {#each { length: 32 }, index}
    <path class={{ chief: index % 4 === 0 }} d="M0 0V-1200" transform="rotate({index * 11.25})" />
  {/each}
  {#each [1.9, 1.96, 3.7, 3.76] as ring (ring)}
    <circle r={radius * ring} />
  {/each}
  {#each [1.93, 3.73] as ring (ring)}
    <circle class="degrees" r={radius * ring} pathLength="360" stroke-width={radius * 0.06} />
  {/each}
  {#each { length: 16 }, index}
    {const reach = $derived(radius * (index % 2 ? 1.32 : 1.7))}
    <g transform="rotate({index * 22.5})">
      <path class="point" d="M0 {-reach}L{radius * 0.16} {-radius}H0z" />
      <path class="chief" d="M0 {-reach}L{-radius * 0.16} {-radius}H0z" />
    </g>
  {/each}
</g>

<style>
  g {
    fill: none;
    stroke: var(--brass);
    stroke-opacity: 0.22;
    stroke-width: 0.7;
  }
  .chief,
  .point {
    stroke-opacity: 0.5;
  }
  .point {
    fill: var(--brass);
    fill-opacity: 0.45;
  }
  .degrees {
    stroke-dasharray: 2.5;
  }
</style>
