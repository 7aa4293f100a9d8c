<!-- What a group's own box has gained so far: the `world` of its next game. -->
<script lang="ts">
  import { counted, type Draft, type Field, toggled } from "$lib/game/editing";
  import { language, t } from "$lib/text/i18n.svelte";
  import FieldControl from "$lib/ui/forms/FieldControl.svelte";
  import Toggles from "$lib/ui/forms/Toggles.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import { inDisplayOrder } from "$lib/ui/marks/shapes";
  import { box } from "../box";
  import { fundingField, mutationFields, objectiveFields, stickEvent } from "../boxed-fields";
  import type { CharacterSheet } from "../types";
  import { name } from "../words";

  interface Props {
    options: Record<string, unknown>;
    brief: boolean;
    onchange: (name: string, value: unknown) => void;
    absent: string[];
  }
  type Character = CharacterSheet & { role: string };

  let { options, brief, onchange, absent = $bindable() }: Props = $props();

  const legacy = box();
  const characters = legacy.roles.filter((role) => role !== legacy.stand_in_role);
  const colours = inDisplayOrder(legacy.colours);
  const [[firstGoal, firstCount]] = Object.entries(legacy.goals);

  const world: Draft = $derived({
    funding: legacy.first_funding,
    starting_stations: [legacy.start],
    bench: characters.map((role) => ({ role, scars: [], upgrades: [] })),
    objectives: [{ goal: firstGoal, count: firstCount, mandatory: true }],
    needed: 1,
    ...(options.world as Draft),
  });
  const cities = $derived(
    legacy.cities
      .map(({ id, colour, names }) => ({ id, colour, name: names[language.current] ?? names.en }))
      .sort((a, b) => colours.indexOf(a.colour) - colours.indexOf(b.colour) || a.name.localeCompare(b.name)),
  );
  const sheetOf = (role: string): Character | undefined =>
    world.bench.find((one: Character) => one.role === role);

  let sticker = $state("panic");

  $effect(() => {
    absent = characters.filter((role) => !sheetOf(role));
  });

  const set = (changes: Draft): void => onchange("world", { ...world, ...changes });

  function use(field: Field, value: string | number): void {
    const changes = {};
    field.set(changes, value as never);
    set(changes);
  }

  function stick(city: string): void {
    const level = ((world.panic?.[city] ?? 0) + 1) % (legacy.panic_levels + 1);
    if (sticker === "panic") set({ panic: counted(world.panic, city, level) });
    else if (sticker === "station") set({ starting_stations: toggled(world.starting_stations, city) });
    else set(stickEvent(world, city, sticker));
  }

  function marksOf(city: string): string[] {
    const [panic, event] = [world.panic?.[city], world.city_events?.[city]];
    return [
      panic && t("real-panic", { level: panic }),
      world.starting_stations.includes(city) && t("editor-station"),
      event && name("event", event),
    ].filter(Boolean);
  }

  function change(role: string, sheet?: Character): void {
    set({ bench: characters.flatMap((one) => (one === role ? sheet : sheetOf(one)) ?? []) });
  }
</script>

{#snippet controls(fields: Field[])}
  {#each fields as field}
    <FieldControl {field} onchange={(choose) => use(field, choose(field))} />
  {/each}
{/snippet}

<div class="funding">{@render controls([fundingField(world)])}</div>
{#if !brief}
  <div>
    <details>
      <summary class="caption">{t("real-city-stickers")}</summary>
      <Toggles
        label={t("real-sticker")}
        options={[
          ...["panic", "station"].map((id) => [id, t(`editor-${id}`)] as const),
          ...legacy.city_events.map((id) => [id, name("event", id)] as const),
        ]}
        chosen={[sticker]}
        onchoose={(id) => (sticker = id)}
      />
      <div class="cities" data-repeat>
        {#each cities as city (city.id)}
          {const marks = $derived(marksOf(city.id))}
          <button
            type="button"
            class="btn"
            aria-pressed={marks.length > 0}
            data-city={city.id}
            onclick={() => stick(city.id)}
          >
            <span><Disease colour={city.colour} size={9} /> {city.name}</span>
            <small>{marks.join(" · ")}</small>
          </button>
        {/each}
      </div>
    </details>
    <details>
      <summary class="caption">{t("real-characters")}</summary>
      {#each characters as role (role)}
        {const sheet = $derived(sheetOf(role))}
        <details class="character" data-character={role}>
          <summary>
            <b>{name("role", role)}</b>
            <span class="soft">
              {sheet
                ? [
                    ...sheet.scars.map((id) => name("scar", id)),
                    ...sheet.upgrades.map((id) => name("upgrade", id)),
                  ].join(", ")
                : t("real-lost")}
            </span>
          </summary>
          <label class="check">
            <input
              type="checkbox"
              checked={!sheet}
              onchange={() => change(role, sheet ? undefined : { role, scars: [], upgrades: [] })}
            >
            {t("real-lost")}
          </label>
          {#if sheet}
            {#each ["scar", "upgrade"] as const as kind (kind)}
              {const slots = $derived(kind === "scar" ? legacy.scar_slots : legacy.upgrade_slots[role])}
              <Toggles
                label={t(`legacy-${kind}`)}
                options={legacy[`${kind}s`].map((id) => [id, name(kind, id)] as const)}
                chosen={sheet[`${kind}s`]}
                onchoose={(id) =>
                  change(role, { ...sheet, [`${kind}s`]: toggled(sheet[`${kind}s`], id).slice(-slots) })}
              />
            {/each}
          {/if}
        </details>
      {/each}
    </details>
    <details>
      <summary class="caption">{t("editor-mutations")}</summary>
      {@render controls(mutationFields(world))}
    </details>
    <details>
      <summary class="caption">{t("real-objectives")}</summary>
      <p class="soft">{t("real-objectives-note")}</p>
      {@render controls(objectiveFields(world, ["mandatory"]))}
    </details>
  </div>
{/if}

<style>
  .funding {
    max-width: 16rem;
  }
  details > :global(:not(summary)) {
    margin-bottom: 6px;
  }
  .cities {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(6.4rem, 1fr));
    gap: 2px;
  }
  .cities .btn {
    flex-direction: column;
    gap: 0;
    min-height: 44px;
    padding: 2px;
    font-size: 0.92rem;
  }
  small {
    color: var(--danger);
  }
  .character {
    margin-left: 12px;
  }
</style>
