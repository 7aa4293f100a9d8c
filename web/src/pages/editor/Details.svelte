<script lang="ts">
  import { onOffer } from "$lib/game/additions";
  import type { Draft, Field, Group } from "$lib/game/editing";
  import { t } from "$lib/text/i18n.svelte";
  import { named } from "$lib/text/names";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import Choice from "$lib/ui/forms/Choice.svelte";
  import FieldControl from "$lib/ui/forms/FieldControl.svelte";
  import GameOptions from "$lib/ui/forms/GameOptions.svelte";
  import Impossible from "./Impossible.svelte";
  import { cast, seat } from "./seating";
  import type { EditorStore } from "./store.svelte";

  interface Props {
    store: EditorStore;
    /** The position is that of a game in play, whose level, seats and options are settled. */
    correcting?: boolean;
    onclose: () => void;
  }

  let { store, correcting = false, onclose }: Props = $props();

  const { game, editor, session } = $derived(store);
  const names = (kind: string, ids: string[]): Field["options"] =>
    ids.map((id) => [id, named(game.id, kind, id)]);

  const seating = $derived.by((): Field[] => {
    const { players, turn } = session.view;
    const { difficulty } = store.draft;
    const level: Field = {
      label: t("new-difficulty"),
      value: difficulty ?? "custom",
      options: names("difficulty", [...game.difficulties, ...(difficulty ? [] : ["custom"])]),
      set: (draft, difficulty) => Object.assign(draft, { difficulty }),
    };
    const count: Field = {
      label: t("new-seats"),
      value: players.length,
      options: game.players.map((n) => [n, `${n}`]),
      set: (draft, count) => seat(draft, count, game, editor),
    };
    const current: Field = {
      label: t("editor-turn"),
      value: turn,
      options: players.map((_, index) => [index, session.seatName(index)]),
      set: (draft, turn) => Object.assign(draft, { turn }),
    };
    return correcting ? [current] : [...(level.options.length > 1 ? [level] : []), count, current];
  });
  const roles = $derived(
    session.view.players.flatMap(({ role }, index): Group<Field>[] => {
      const field: Field = {
        label: t("seat-role", { number: index + 1 }),
        value: role ?? "",
        options: names("role", onOffer(game, "roles", store.draft.options)),
        set: (draft, role: string) => cast(draft, index, role, game, editor),
      };
      return role
        ? [{ heading: t("editor-roles"), title: t("seat-number", { number: index + 1 }), items: [field] }]
        : [];
    }),
  );
  const groups: Group<Field>[] = $derived([
    { title: t("seats-title"), items: seating },
    ...roles,
    ...editor
      .fields(session, store.draft)
      .map((group) => ({ ...group, items: group.items.filter(({ dealt }) => !(dealt && correcting)) }))
      .filter(({ items }) => items.length),
  ]);

  /** By heading, the title of the group that is shown. */
  const tabs = $state<Record<string, string>>({});
  const titlesUnder = (heading: string): string[] =>
    groups.flatMap((one) => (one.heading === heading ? one.title : []));
  const shownUnder = (heading: string): string =>
    titlesUnder(heading).includes(tabs[heading]) ? tabs[heading] : titlesUnder(heading)[0];

  /** The field is read when its turn comes, so that quick presses each see the one before. */
  function change(group: number, item: number, choose: (field: Field) => string | number): void {
    store.edit((draft) => {
      const field = groups[group].items[item];
      const value = choose(field);
      if (field.options.some(([option]) => option === value)) field.set(draft, value as never);
    });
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
  {#each groups as { title, heading, items, note }, group}
    {#if !heading || title === shownUnder(heading)}
      <fieldset>
        <legend class="caption">{heading ?? title}</legend>
        {#if heading}
          <div class="whole">
            <Choice
              label=""
              value={title}
              options={titlesUnder(heading)}
              onchange={(chosen) => (tabs[heading] = chosen)}
            />
          </div>
        {/if}
        {#each items as field, item}
          <FieldControl {field} onchange={(choose) => change(group, item, choose)} />
        {/each}
        {#if note && !correcting}
          <p class="soft whole">{note}</p>
        {/if}
      </fieldset>
    {/if}
  {/each}

  {#if !correcting}
    <fieldset class="options">
      <legend class="caption">{t("editor-options")}</legend>
      <GameOptions {game} values={options} onchange={setOption} />
    </fieldset>
  {/if}
  {#snippet footer()}
    <Impossible {store} />
    <button type="button" class="btn primary" onclick={onclose}>{t("table-done")}</button>
  {/snippet}
</Dialog>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(17rem, 100%), 1fr));
    gap: 6px 28px;
    margin: 0 0 14px;
    padding: 2px 0 0;
    border-top: 1px solid var(--rule);
  }
  .whole {
    grid-column: 1 / -1;
  }
  .options {
    display: block;
  }
  legend {
    padding: 0 8px 0 0;
  }
  .whole > :global(fieldset > div) {
    flex-wrap: wrap;
  }
</style>
