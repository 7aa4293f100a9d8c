<!-- A new game's house rules: its figures, its starting city and its events. -->
<script lang="ts">
  import { api } from "$lib/api/client";
  import type { Description } from "$lib/api/types";
  import { cityName, type House, type OwnBoard, ruleName } from "$lib/game/house";
  import { language, t } from "$lib/text/i18n.svelte";
  import { attempt } from "$lib/ui/dialogs/notices.svelte";
  import EventList from "./EventList.svelte";

  interface Props {
    game: Description;
    values: Record<string, unknown>;
    onchange: (name: string, value: unknown) => void;
  }

  let { game, values, onchange }: Props = $props();

  let world = $state<OwnBoard>();
  const house = $derived((values.house ?? {}) as House);
  const own = $derived(values.board as OwnBoard | undefined);
  const board = $derived(own ?? world);
  const cities = $derived(
    (board?.cities ?? [])
      .map(({ id }) => ({ id, name: cityName(board, id) }))
      .sort((one, other) => one.name.localeCompare(other.name, language.current)),
  );

  function set(rule: string, value: string | number | undefined): void {
    const rules = Object.entries({ ...house, [rule]: value }).filter(([, each]) => each !== undefined);
    onchange("house", rules.length ? Object.fromEntries(rules) : undefined);
  }

  async function fetchWorld(): Promise<void> {
    if (!game.house || world) return;
    await attempt(async () => {
      world = (await api<{ value: OwnBoard }>("GET", "/options/board/world")).value;
    });
  }

  // Another board may not have the city that was chosen.
  $effect(() => {
    if (house.start && !cities.some(({ id }) => id === house.start)) set("start", undefined);
  });
</script>

<!-- A browser cannot point at a faulty field while it is folded away. -->
<details ontoggle={fetchWorld} oninvalidcapture={({ currentTarget }) => (currentTarget.open = true)}>
  <summary class="caption">{t("house-title")}</summary>
  {#if game.house}
    <div>
      {#each Object.entries(game.house) as [rule, { low, high, usual }] (rule)}
        <label>
          {ruleName(rule)}
          <input
            class="field"
            type="number"
            inputmode="numeric"
            min={low}
            max={high}
            placeholder={String(own?.house?.[rule] ?? usual ?? t("house-by-level"))}
            value={house[rule] ?? ""}
            oninput={({ currentTarget: { value } }) => set(rule, value ? Number(value) : undefined)}
          >
        </label>
      {/each}
      <label>
        {ruleName("start")}
        <select
          class="field"
          value={house.start ?? board?.start}
          onchange={({ currentTarget: { value } }) =>
            set("start", value === board?.start ? undefined : value)}
        >
          {#each cities as { id, name } (id)}
            <option value={id}>{name}</option>
          {/each}
        </select>
      </label>
    </div>
  {/if}
  <EventList {game} {values} onchange={(events) => onchange("events", events)} />
  <p class="soft">{t("house-note")}</p>
</details>

<style>
  details {
    margin-top: -12px;
  }
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8.2rem, 1fr));
    gap: 6px 10px;
    align-items: end;
    margin: 6px 0;
  }
  label {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 2px;
    font-size: 0.92rem;
    line-height: 1.15;
  }
  input {
    font-variant-numeric: lining-nums;
  }
  p {
    font-size: 0.875rem;
  }
</style>
