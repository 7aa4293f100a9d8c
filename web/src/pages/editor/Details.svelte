<script lang="ts">
  import { onOffer } from "$lib/game/additions";
  import type { Draft, Field, Group } from "$lib/game/editing";
  import { t } from "$lib/text/i18n.svelte";
  import { named } from "$lib/text/names";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import GameOptions from "$lib/ui/forms/GameOptions.svelte";
  import Impossible from "./Impossible.svelte";
  import { cast, seat } from "./seating";
  import type { EditorStore } from "./store.svelte";

  let { store, onclose }: { store: EditorStore; onclose: () => void } = $props();

  const { game, editor, session } = $derived(store);
  const names = (kind: string, ids: string[]): Field["options"] =>
    ids.map((id) => [id, named(game.id, kind, id)]);

  const seating = $derived.by((): Field[] => {
    const { players, turn } = session.view;
    const { difficulty } = store.draft;
    return [
      {
        label: t("new-difficulty"),
        value: difficulty ?? "custom",
        options: names("difficulty", [...game.difficulties, ...(difficulty ? [] : ["custom"])]),
        set: (draft, difficulty) => Object.assign(draft, { difficulty }),
      },
      {
        label: t("new-seats"),
        value: players.length,
        options: game.players.map((n) => [n, `${n}`]),
        set: (draft, count) => seat(draft, count, game, editor),
      },
      ...players.map((player, index) => ({
        label: t("seat-number", { number: index + 1 }),
        value: player.role ?? "",
        options: names("role", onOffer(game, "roles", store.draft.options)),
        set: (draft: Draft, role: string) => cast(draft, index, role, game, editor),
      })),
      {
        label: t("editor-turn"),
        value: turn,
        options: players.map((_, index) => [index, session.seatName(index)]),
        set: (draft, turn) => Object.assign(draft, { turn }),
      },
    ];
  });
  const groups: Group<Field>[] = $derived([
    { title: t("seats-title"), items: seating },
    ...editor.fields(session, store.draft).filter(({ items }) => items.length),
  ]);

  async function change(group: number, item: number, select: HTMLSelectElement): Promise<void> {
    const [value] = groups[group].items[item].options[select.selectedIndex];
    await store.edit((draft) => groups[group].items[item].set(draft, value as never));
    // A refused change leaves the position as it was, and so must the control.
    select.value = String(groups[group]?.items[item]?.value);
  }

  /** The options as last clicked, until the server has had its word. */
  let clicked = $state.raw<Draft | null>(null);
  const options = $derived(clicked ?? store.draft.options ?? {});

  async function setOption(name: string, value: unknown): Promise<void> {
    const asked = { ...options, [name]: value };
    let before = session;
    clicked = asked;
    await store.edit((draft) => {
      before = session;
      draft.options = { ...draft.options, [name]: value };
      if (name === "events") editor.switchEvents(draft, Boolean(value), session);
    });
    const setOut = editor.setOut?.(before, session);
    if (setOut) await store.edit(setOut);
    if (clicked === asked) clicked = null;
  }
</script>

<Dialog title={t("editor-details")} wide {onclose}>
  {#each groups as { title, items, note }, group}
    <fieldset>
      <legend class="caption">{title}</legend>
      {#each items as { label, value, options: choices }, item}
        <label>
          {label}
          <select
            class="field"
            value={String(value)}
            onchange={(event) => change(group, item, event.currentTarget)}
          >
            {#each choices as [option, text]}
              <option value={String(option)}>{text}</option>
            {/each}
          </select>
        </label>
      {/each}
      {#if note}
        <p class="soft">{note}</p>
      {/if}
    </fieldset>
  {/each}

  <fieldset class="options">
    <legend class="caption">{t("editor-options")}</legend>
    <GameOptions {game} values={options} onchange={setOption} />
  </fieldset>
  {#snippet footer()}
    <Impossible {store} />
    <button type="button" class="btn primary" onclick={onclose}>{t("table-done")}</button>
  {/snippet}
</Dialog>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11rem, 45%), 1fr));
    gap: 6px 12px;
    align-items: end;
    min-width: 0;
    margin: 0 0 14px;
    padding: 2px 0 0;
    border: 0;
    border-top: 1px solid var(--rule);
  }
  fieldset p {
    grid-column: 1 / -1;
  }
  .options {
    display: block;
  }
  legend {
    padding: 0 8px 0 0;
  }
  label {
    line-height: 1.15;
  }
  label::first-letter {
    text-transform: uppercase;
  }
  select {
    width: 100%;
  }
</style>
