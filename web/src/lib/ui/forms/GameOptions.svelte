<script lang="ts">
  import type { Description } from "$lib/api/types";
  import type { OwnBoard } from "$lib/game/house";
  import { has, t } from "$lib/text/i18n.svelte";
  import BoardOption from "./BoardOption.svelte";
  import FileOption from "./FileOption.svelte";

  interface Props {
    game: Description;
    /** The options that differ from their defaults. */
    values: Record<string, unknown>;
    /** Which options to show, by default all. */
    shows?: (name: string) => boolean;
    onchange: (name: string, value: unknown) => void;
  }

  let { game, values, shows = () => true, onchange }: Props = $props();

  const message = (name: string): string => `new-option-${name.replaceAll("_", "-")}`;
  // An option without a label is one for programs, such as a choice that the table asks for during the set-up.
  const offered = $derived(
    Object.entries(game.options).filter(([name]) => shows(name) && has(message(name))),
  );
</script>

{#each offered as [name, option] (name)}
  {const value = $derived(values[name] ?? option.default)}
  {#if option.type === "bool"}
    <label class="check">
      <input type="checkbox" checked={Boolean(value)} onchange={() => onchange(name, !value)}>
      {t(message(name))}
    </label>
  {:else if name === "board"}
    <BoardOption
      game={game.id}
      label={t(message(name))}
      examples={option.choices ?? []}
      board={values[name] as OwnBoard | undefined}
      onchange={(board) => onchange(name, board)}
    />
  {:else if option.type === "data"}
    <FileOption
      {name}
      label={t(message(name))}
      given={Boolean(values[name])}
      onchange={(file) => onchange(name, file)}
    />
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
  fieldset {
    display: flex;
    flex-direction: column;
    margin: 6px 0;
  }
  legend {
    padding: 0;
  }
</style>
