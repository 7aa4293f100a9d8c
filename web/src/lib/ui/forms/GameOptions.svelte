<script lang="ts">
  import { api } from "$lib/api/client";
  import { checkSize } from "$lib/api/importing";
  import type { Description } from "$lib/api/types";
  import { has, t } from "$lib/text/i18n.svelte";

  interface Props {
    game: Description;
    /** The options that differ from their defaults. */
    values: Record<string, unknown>;
    onchange: (name: string, value: unknown) => void;
  }

  let { game, values, onchange }: Props = $props();

  const message = (name: string): string => `new-option-${name.replaceAll("_", "-")}`;
  // An option without a label is one for programs, such as a choice that the table asks for during the set-up.
  const offered = $derived(Object.entries(game.options).filter(([name]) => has(message(name))));

  let failure = $state("");
  let chosen = false;

  async function read(name: string, picker: HTMLInputElement): Promise<void> {
    const file = picker.files?.[0];
    failure = "";
    try {
      if (file) await checkSize(file);
      onchange(name, file && (await api<{ value: object }>("POST", `/options/${name}/import`, file)).value);
      chosen = Boolean(file);
    } catch (error) {
      failure = (error as Error).message;
      picker.value = "";
      if (chosen) onchange(name, undefined); // The picker no longer shows it.
      chosen = false;
    }
  }
</script>

{#each offered as [name, option] (name)}
  {const value = $derived(values[name] ?? option.default)}
  {#if option.type === "bool"}
    <label class="check">
      <input type="checkbox" checked={Boolean(value)} onchange={() => onchange(name, !value)}>
      {t(message(name))}
    </label>
  {:else if option.type === "data"}
    <label class="file">
      {t(message(name))}
      <input type="file" onchange={({ currentTarget }) => read(name, currentTarget)}>
    </label>
    {#if failure}
      <p class="failure" role="alert">{failure}</p>
    {/if}
  {:else if option.type === "list"}
    {const chosen = $derived((value ?? []) as string[])}
    <fieldset>
      <legend>{t(message(name))}</legend>
      {#each option.choices ?? [] as choice (choice)}
        <label class="check">
          <input
            type="checkbox"
            checked={chosen.includes(choice)}
            onchange={() =>
              onchange(
                name,
                option.choices?.filter((each) => chosen.includes(each) !== (each === choice)),
              )}
          >
          <span>
            {t(`${message(name)}-${choice}`)}
            {#if has(`${message(name)}-${choice}-text`)}
              <small class="soft">{t(`${message(name)}-${choice}-text`)}</small>
            {/if}
          </span>
        </label>
      {/each}
    </fieldset>
  {/if}
{/each}

<style>
  span small {
    display: block;
    margin-bottom: 3px;
    font-size: 0.875rem;
    line-height: 1.15;
  }
  .file {
    display: grid;
    gap: 3px;
    margin: 6px 0;
  }
  .file input {
    min-width: 0;
  }
  .failure {
    margin-bottom: 6px;
    color: var(--danger);
  }
  ::file-selector-button {
    min-height: 44px;
    margin-right: 10px;
    padding: 0 0.9em;
    border: 1px solid var(--rule-strong);
    border-radius: var(--radius);
    background: none;
    color: inherit;
    font: inherit;
    font-weight: 700;
  }
  fieldset {
    display: flex;
    flex-wrap: wrap;
    gap: 0 18px;
    margin: 6px 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 0;
  }
</style>
