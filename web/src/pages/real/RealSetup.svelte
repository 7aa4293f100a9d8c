<script lang="ts">
  import X from "@lucide/svelte/icons/x";
  import { untrack } from "svelte";
  import { openNewTable } from "$lib/api/new-table";
  import type { Description } from "$lib/api/types";
  import { recall, remember } from "$lib/browser/storage";
  import { addingOptions, onOffer } from "$lib/game/additions";
  import type { KeepsakesForm } from "$lib/game/manifest";
  import { manifestOf } from "$lib/game/registry";
  import { site } from "$lib/site.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { named } from "$lib/text/names";
  import Choice from "$lib/ui/forms/Choice.svelte";
  import GameOptions from "$lib/ui/forms/GameOptions.svelte";
  import HouseForm from "$lib/ui/forms/HouseForm.svelte";
  import Toggles from "$lib/ui/forms/Toggles.svelte";
  import SeatMark from "$lib/ui/marks/SeatMark.svelte";
  import PageFrame from "$lib/ui/PageFrame.svelte";
  import { ASKING, lastFinished, type Setup } from "./setup";

  interface Props {
    game: Description;
    /** The group's last game, with what it left. */
    earlier: Setup | null;
    Keepsakes?: KeepsakesForm;
  }

  let props: Props = $props();
  const { game, earlier, Keepsakes } = untrack(() => ({ ...props }));

  const adding = addingOptions(game);
  const levelKey = `real-level.${game.id}`;
  const { decks_only, ...given } = earlier?.options ?? {};

  let way = $state(decks_only ? "decks" : "whole");
  let options = $state.raw<Record<string, unknown>>(given);
  let difficulty = $state(earlier?.difficulty ?? recall(levelKey, game.difficulties[0]));
  let players = $state(earlier?.seats.length ?? game.players[0]);
  let seats = $state((earlier?.seats ?? []).map((seat) => ({ ...seat, bot: Boolean(seat.bot) })));
  let bot = $state(earlier?.seats.find((seat) => seat.bot)?.bot ?? site.bots.at(-2) ?? site.bots[0]);
  let absent = $state.raw<string[]>([]);

  const decks = $derived(way === "decks");
  const roles = $derived(onOffer(game, "roles", options).filter((role) => !absent.includes(role)));
  const seated = $derived(seats.filter(({ role }) => roles.includes(role ?? "")));
  const lacking = $derived.by(() => {
    if (decks) return null;
    if (seated.length < game.players[0]) return t("real-need-roles", { count: game.players[0] });
    return seated.every((seat) => seat.bot) ? t("real-need-person") : null;
  });

  function choose(role: string): void {
    const held = seated.some((seat) => seat.role === role) && !game.repeating_roles?.includes(role);
    if (held) seats = seated.filter((seat) => seat.role !== role);
    else if (seated.length < Math.max(...game.players)) seats = [...seated, { name: "", role, bot: false }];
  }

  function setOption(name: string, value: unknown): void {
    options = { ...options, [name]: value };
  }

  function start(event: SubmitEvent): void {
    event.preventDefault();
    remember(levelKey, difficulty);
    openNewTable("/tables", {
      game: game.id,
      difficulty,
      options: { ...options, ...ASKING, ...(decks && { decks_only: true }) },
      seats: decks
        ? Array.from({ length: players }, () => ({}))
        : seated.map((seat) => ({ role: seat.role, ...(seat.bot ? { bot } : { name: seat.name.trim() }) })),
    });
  }
</script>

<PageFrame title={t("ui-pair", { a: t("real-title"), b: t(`game-${game.id}`) })} game={game.id} compact>
  <form onsubmit={start}>
    {#if manifestOf(game.id)?.decksOnly}
      <Choice
        label={t("real-way")}
        bind:value={way}
        options={["whole", "decks"]}
        text={(id) => t(`real-way-${id}`)}
        note={decks ? t("real-way-decks-note") : undefined}
      />
    {/if}
    {#if Keepsakes && !earlier}
      {#await lastFinished(game.id).catch(() => undefined) then last}
        {#if last}
          <a class="btn" href="#/real/{game.id}/{last.id}">{t("real-from-last")}</a>
        {/if}
      {/await}
    {/if}
    {#if decks}
      <Choice label={t("new-seats")} bind:value={players} options={game.players} />
    {:else}
      <Toggles
        label={t("real-roles")}
        options={roles.map((role) => [role, named(game.id, "role", role)] as const)}
        chosen={seated.map(({ role }) => role ?? "")}
        onchoose={choose}
      />
      {#each seated as seat, index (seat)}
        <div class="seat">
          <SeatMark seat={index} />
          <input
            class="field"
            maxlength="24"
            aria-label={t("seat-name", { number: index + 1 })}
            placeholder={named(game.id, "role", seat.role ?? "")}
            disabled={seat.bot}
            bind:value={seat.name}
          >
          <label class="check"><input type="checkbox" bind:checked={seat.bot}>{t("real-bot")}</label>
          <button
            type="button"
            class="btn quiet icon"
            aria-label={t("real-unseat", { number: index + 1 })}
            onclick={() => (seats = seated.filter((other) => other !== seat))}
          >
            <X size={18} />
          </button>
        </div>
      {/each}
      {#if seated.some((seat) => seat.bot)}
        <Choice
          label={t("real-bot")}
          bind:value={bot}
          options={site.bots}
          text={(id) => named(game.id, "seat-bot", id)}
        />
      {/if}
    {/if}
    {#if game.difficulties.length > 1}
      <Choice
        label={t("new-difficulty")}
        bind:value={difficulty}
        options={game.difficulties}
        text={(level) => named(game.id, "difficulty", level)}
      />
    {/if}
    {#if Keepsakes}
      <Keepsakes {options} brief={decks} onchange={setOption} bind:absent />
    {/if}
    <div>
      {#if adding.length}
        <details>
          <summary class="caption">{t("new-additions")}</summary>
          <GameOptions {game} values={options} shows={(name) => adding.includes(name)} onchange={setOption} />
        </details>
      {/if}
      <details>
        <summary class="caption">{t("new-more")}</summary>
        <GameOptions
          {game}
          values={options}
          shows={(name) => ![...adding, "hidden_hands"].includes(name)}
          onchange={setOption}
        />
      </details>
      <HouseForm {game} values={options} onchange={setOption} />
    </div>
    <footer>
      {#if manifestOf(game.id)?.editor}
        <a class="btn quiet" href="#/editor/{game.id}">{t("real-join")}</a>
      {/if}
      <button type="submit" class="btn primary" disabled={lacking !== null}>
        {lacking ?? t("new-start")}
      </button>
    </footer>
  </form>
</PageFrame>

<style>
  form {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 12px;
    max-width: 36rem;
    margin: auto;
  }
  .seat {
    display: flex;
    gap: 8px;
    align-items: center;
    margin-top: -6px;
  }
  .seat .field {
    flex: 1;
    width: 0;
  }
  footer {
    position: sticky;
    bottom: 0;
    display: flex;
    gap: 8px;
    padding: 8px 0;
    background: var(--paper);
  }
  footer .btn {
    flex: 1;
    min-height: 50px;
    text-align: center;
  }
  .primary {
    font-size: 1.1rem;
  }
</style>
