<script lang="ts">
  import { type Component, untrack } from "svelte";
  import { api } from "$lib/api/client";
  import type { Description, Table } from "$lib/api/types";
  import { addingOptions, onOffer } from "$lib/game/additions";
  import { rulesInForce } from "$lib/game/house";
  import { navigate } from "$lib/router.svelte";
  import { settings } from "$lib/settings.svelte";
  import { site } from "$lib/site.svelte";
  import { has, scoped, t } from "$lib/text/i18n.svelte";
  import { named } from "$lib/text/names";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import HowToPlay from "$lib/ui/dialogs/HowToPlay.svelte";
  import { attempt } from "$lib/ui/dialogs/notices.svelte";
  import Choice from "$lib/ui/forms/Choice.svelte";
  import GameOptions from "$lib/ui/forms/GameOptions.svelte";
  import HouseForm from "$lib/ui/forms/HouseForm.svelte";
  import RoleSelect from "$lib/ui/forms/RoleSelect.svelte";
  import SeatMark from "$lib/ui/marks/SeatMark.svelte";

  let { game: given, onclose }: { game: Description; onclose: () => void } = $props();

  const notes = import.meta.glob<Component<{ game: string }>>("../*/NewGameNote.svelte", {
    eager: true,
    import: "default",
  });
  const game = untrack(() => given);
  const id = $props.id();

  let where = $state<"here" | "online">("here");
  let players = $state(game.players[0]);
  let difficulty = $state(game.difficulties[0]);
  let seed = $state("");
  let changed = $state<Record<string, unknown>>({});
  let starting = $state(false);
  let reading = $state(false);

  // `who` is "here", "friend" or a bot's name.
  const allSeats = $state(
    Array.from({ length: Math.max(...game.players) }, (_, index) => ({
      name: index ? "" : settings.name,
      who: "here",
      role: null as string | null,
    })),
  );
  const seats = $derived(allSeats.slice(0, players));
  const online = $derived(where === "online");
  const note = $derived(scoped(game.id, `new-note-${difficulty}`));
  // Said outright, since a lobby that names no choice hides the hands in the harder games.
  const options = $derived("hidden_hands" in game.options ? { hidden_hands: false, ...changed } : changed);

  const adding = addingOptions(game);

  function setOption(name: string, value: unknown): void {
    changed[name] = value;
    const roles = onOffer(game, "roles", changed);
    for (const seat of allSeats) if (seat.role && !roles.includes(seat.role)) seat.role = null;
  }

  function reseat(): void {
    const [from, to] = online ? ["here", "friend"] : ["friend", "here"];
    for (const seat of allSeats.slice(online ? 1 : 0)) if (seat.who === from) seat.who = to;
  }

  async function start(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (seats[0].who === "here") settings.name = seats[0].name.trim();
    starting = true;
    await attempt(async () => {
      const table = await api<Table>("POST", "/tables", {
        game: game.id,
        difficulty,
        options,
        lobby: online,
        seed: seed.trim() || undefined,
        seats: seats.map(({ name, who, role }, index, all) => {
          const chosen = all.findIndex((seat) => seat.role === role) === index ? role : null;
          if (who === "here") return { name: name.trim(), role: chosen };
          return who === "friend" ? { open: true, role: chosen } : { bot: who, role: chosen };
        }),
      });
      navigate(`/table/${table.id}`);
    });
    starting = false;
  }
</script>

<Dialog title={t(`game-${game.id}`)} size="medium" {onclose}>
  <form {id} onsubmit={start}>
    {#each Object.values(notes) as Note (Note)}
      <Note game={game.id} />
    {/each}
    <div class="pair">
      <Choice
        label={t("new-where")}
        bind:value={where}
        options={["here", "online"]}
        text={(place) => t(`new-where-${place}`)}
        onchange={reseat}
      />
      <Choice label={t("new-seats")} bind:value={players} options={game.players} />
    </div>
    <ol>
      {#each seats as seat, index (index)}
        {const power = $derived(scoped(game.id, `role-${seat.role}-power`))}
        <li>
          <SeatMark seat={index} />
          <select class="field" aria-label={t("seat-who", { number: index + 1 })} bind:value={seat.who}>
            <option value="here">{t("seat-here")}</option>
            {#if online}
              <option value="friend">{t("seat-friend")}</option>
            {/if}
            {#each site.bots as bot (bot)}
              <option value={bot}>{named(game.id, "seat-bot", bot)}</option>
            {/each}
          </select>
          <input
            class="field"
            maxlength="24"
            aria-label={t("seat-name", { number: index + 1 })}
            placeholder={t("seat-name-optional")}
            disabled={seat.who !== "here"}
            bind:value={seat.name}
          >
          <span class="role">
            <RoleSelect
              game={game.id}
              {options}
              seat={index}
              roles={seats.map(({ role }) => role)}
              onchange={(role) => (seat.role = role)}
            />
          </span>
          {#if has(power)}
            <p class="soft">{t(power)}</p>
          {/if}
        </li>
      {/each}
    </ol>
    {#if game.difficulties.length > 1}
      <Choice
        label={t("new-difficulty")}
        bind:value={difficulty}
        options={game.difficulties}
        text={(level) => named(game.id, "difficulty", level)}
        note={has(note) && !rulesInForce(options).epidemics ? t(note) : undefined}
      />
    {/if}
    {#if adding.length}
      <details>
        <summary class="caption">{t("new-additions")}</summary>
        <GameOptions {game} values={options} shows={(name) => adding.includes(name)} onchange={setOption} />
      </details>
    {/if}
    <details>
      <summary class="caption">{t("new-more")}</summary>
      <GameOptions {game} values={options} shows={(name) => !adding.includes(name)} onchange={setOption} />
      <label class="seed">
        {t("new-seed")}
        <input class="field" maxlength="40" placeholder={t("new-seed-random")} bind:value={seed}>
        <span class="soft">{t("new-seed-note")}</span>
      </label>
    </details>
    {#if game.options.events}
      <HouseForm {game} values={options} onchange={setOption} />
    {/if}
  </form>
  {#snippet footer()}
    <button type="button" class="btn quiet" onclick={() => (reading = true)}>{t("howto-open")}</button>
    <button type="submit" form={id} class="btn primary start" data-focus disabled={starting}>
      {online ? t("new-open-lobby") : t("new-start")}
    </button>
  {/snippet}
</Dialog>

{#if reading}
  <HowToPlay game={game.id} onclose={() => (reading = false)} />
{/if}

<style>
  form {
    display: grid;
    gap: 16px;
  }
  .pair {
    display: grid;
    grid-template-columns: 3fr 2fr;
    gap: 16px;
  }
  ol {
    display: grid;
    gap: 8px;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    display: grid;
    grid-template-columns: auto 1fr 1fr 1.2fr;
    gap: 4px 8px;
    align-items: center;
  }
  li p {
    grid-column: 2 / -1;
    font-size: 0.92rem;
  }
  .role {
    display: grid;
    min-width: 0;
  }
  input:disabled {
    opacity: 0.4;
  }
  details + details {
    margin-top: -12px;
  }
  .seed {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 10px;
    align-items: center;
    margin-top: 8px;
  }
  .start {
    min-width: 10rem;
    margin-left: auto;
  }
  @media (max-width: 760px) {
    .pair {
      grid-template-columns: 1fr;
    }
    ol {
      gap: 14px;
    }
    li {
      grid-template-columns: auto 1fr 1fr;
    }
    .role {
      grid-column: 2 / -1;
    }
  }
</style>
