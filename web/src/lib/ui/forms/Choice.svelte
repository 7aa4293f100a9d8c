<script lang="ts" generics="T extends string | number">
  interface Props {
    label: string;
    value: T;
    options: readonly T[];
    text?: (option: T) => string;
    note?: string;
    onchange?: (value: T) => void;
  }

  let { label, value = $bindable(), options, text = String, note, onchange }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  {#if label}
    <legend class="caption">{label}</legend>
  {/if}
  <div>
    {#each options as option (option)}
      <label class={{ chosen: option === value }}>
        <input
          type="radio"
          {name}
          checked={option === value}
          onchange={() => {
            value = option;
            onchange?.(option);
          }}
        >
        {text(option)}
      </label>
    {/each}
  </div>
  {#if note}
    <p class="soft">{note}</p>
  {/if}
</fieldset>

<style>
  legend {
    margin-bottom: 5px;
    padding: 0;
  }
  div {
    display: flex;
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
  }
  label {
    position: relative;
    display: grid;
    flex: auto;
    place-items: center;
    min-width: 44px;
    min-height: 36px;
    padding: 2px min(8px, 1.2vw);
    line-height: 1;
    text-align: center;
  }
  label + label {
    border-left: 1px solid var(--rule);
  }
  label:hover {
    background: var(--paper-sunk);
  }
  label.chosen {
    background: var(--accent);
    color: var(--on-accent);
    font-weight: 700;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    background: none;
    appearance: none;
    cursor: pointer;
  }
  p {
    margin-top: 4px;
    font-size: 0.92rem;
  }
  @media (pointer: coarse), (max-width: 760px) {
    label {
      min-height: 44px;
    }
  }
</style>
