<!-- Things to choose among, all in sight. The caller says what choosing one does. -->
<script lang="ts" generics="T extends string | number">
  interface Props {
    label: string;
    options: readonly (readonly [value: T, text: string])[];
    chosen: readonly T[];
    onchoose: (value: T) => void;
  }

  let { label, options, chosen, onchoose }: Props = $props();
</script>

<fieldset aria-label={label}>
  <p>{label}</p>
  {#each options as [value, text] (value)}
    <button
      type="button"
      class="btn small"
      aria-pressed={chosen.includes(value)}
      data-value={value}
      onclick={() => onchoose(value)}
    >
      {text}
    </button>
  {/each}
</fieldset>

<style>
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  p {
    flex-basis: 100%;
    line-height: 1.15;
  }
  p::first-letter {
    text-transform: uppercase;
  }
  .btn {
    font-size: 1rem;
    font-weight: 500;
  }
  .btn[aria-pressed="true"] {
    background: var(--accent);
    color: var(--on-accent);
  }
  fieldset .btn[aria-pressed="true"]:hover:not(:disabled) {
    background: var(--accent);
  }
</style>
