<script lang="ts">
  import type { Description } from "$lib/api/types";
  import { has, t } from "$lib/i18n.svelte";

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

  /** The server reads the JSON, and says what is wrong with it. Notepad may have saved it as UTF-16. */
  async function textOf(file?: File): Promise<string | undefined> {
    if (!file) return;
    const bytes = new Uint8Array(await file.arrayBuffer());
    return new TextDecoder({ 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8").decode(bytes);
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
      <input
        type="file"
        accept=".json,application/json"
        onchange={async ({ currentTarget }) => onchange(name, await textOf(currentTarget.files?.[0]))}
      >
    </label>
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
          {t(`${message(name)}-${choice}`)}
        </label>
      {/each}
    </fieldset>
  {/if}
{/each}

<style>
  .file {
    display: grid;
    gap: 3px;
    margin: 6px 0;
  }
  .file input {
    min-width: 0;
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
