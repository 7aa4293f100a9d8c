<script lang="ts">
  import type { Room } from "$lib/session/room.svelte";
  import { site } from "$lib/site.svelte";
  import { has, scoped, t } from "$lib/text/i18n.svelte";
  import { named } from "$lib/text/names";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import { ask } from "$lib/ui/dialogs/notices.svelte";
  import RoleSelect from "$lib/ui/forms/RoleSelect.svelte";
  import SeatMark from "$lib/ui/marks/SeatMark.svelte";
  import { giveName } from "./name";
  import { presence } from "./presence-text";
  import SeatPreferences from "./SeatPreferences.svelte";

  let { room, index }: { room: Room; index: number } = $props();

  const table = $derived(room.table);
  const seat = $derived(table.seats[index]);
  const name = $derived(seat.name);
  const path = $derived(`/seats/${index}`);
  const lobby = $derived(table.status === "lobby");
  const mine = $derived(seat.yours && seat.kind === "person");
  const power = $derived(scoped(table.game, `role-${seat.role}-power`));
  const manages = $derived(seat.may_hand_over && table.status !== "over");
  const takes = $derived(seat.may_take && (seat.kind === "open" || table.status !== "over"));

  async function rename(given: string): Promise<void> {
    // A second seat in one browser is somebody else's, or nobody's.
    if (given && table.shared && table.you.seats[0] === index) await giveName(given);
    room.change("PATCH", path, { name: given });
  }

  async function handOver(select: HTMLSelectElement): Promise<void> {
    const to = select.value;
    select.value = "";
    const question = {
      title: t("seat-oust-title", { name: room.seatName(index) }),
      text: t("seat-oust-text"),
      confirm: t("seat-oust"),
    };
    if (!to || (seat.kind === "person" && !mine && !(await ask(question)))) return;
    await (to === "free"
      ? room.change("POST", `${path}/free`)
      : room.change("POST", `${path}/bot`, { bot: to }));
  }
</script>

<li data-seat={index}>
  <SeatMark seat={index} size={28} />
  <div class="who">
    {#if mine}
      <input
        class="field"
        maxlength="24"
        value={name}
        placeholder={t("seat-your-name")}
        aria-label={t("seat-name", { number: index + 1 })}
        onchange={(event) => rename(event.currentTarget.value.trim())}
      >
    {:else}
      <strong>{room.seatName(index)}</strong>
      <span class={["soft", { here: seat.connected }]}>{presence(table.game, seat)}</span>
    {/if}
  </div>
  <div class="tools">
    {#if lobby && (mine || (table.you.owner && seat.kind === "bot"))}
      <RoleSelect
        game={table.game}
        options={table.options}
        seat={index}
        roles={table.seats.map(({ role }) => role)}
        onchange={(role) => room.change("PATCH", path, { role })}
      />
    {:else if seat.role}
      {#if seat.name || mine}
        <em class="soft">{named(table.game, "role", seat.role)}</em>
      {/if}
      <Engraving kind="role" id={seat.role} size={36} wash="var(--seat-{index})" />
    {/if}
    {#if manages}
      <select
        class="field hand"
        aria-label={t("seat-hand-over-label", { number: index + 1 })}
        onchange={(event) => handOver(event.currentTarget)}
      >
        <option value="">{t("seat-hand-over")}</option>
        {#if table.shared && seat.may_free && seat.kind !== "open"}
          <option value="free">{t("seat-free")}</option>
        {/if}
        {#each site.bots.filter((bot) => bot !== seat.bot) as bot (bot)}
          <option value={bot}>{named(table.game, "seat-bot", bot)}</option>
        {/each}
      </select>
    {/if}
    {#if takes}
      <button
        type="button"
        class={["btn", { primary: seat.kind === "open" && !table.you.seats.length }]}
        onclick={() => room.change("POST", `${path}/take`)}
      >
        {t("seat-take")}
      </button>
    {/if}
  </div>
  {#if lobby && has(power)}
    <p class="below soft">{t(power)}</p>
  {/if}
  {#if mine && table.status !== "over" && (table.shared || table.seats.some(({ kind }) => kind === "bot"))}
    <div class="below"><SeatPreferences {room} {index} /></div>
  {/if}
</li>

<style>
  li {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 10px;
    align-items: center;
    padding: 10px 0;
    border-bottom: 1px solid var(--rule);
  }
  .who {
    display: grid;
    flex: 1 1 7rem;
    min-width: 0;
    line-height: 1.15;
  }
  strong {
    font: 600 1.15rem / 1.1 var(--serif);
    font-variant-numeric: lining-nums;
    overflow-wrap: anywhere;
  }
  .here {
    color: var(--good);
  }
  em {
    font-family: var(--serif);
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 6px 8px;
    align-items: center;
    justify-content: end;
    margin-left: auto;
  }
  .tools :global(select) {
    width: 9.5rem;
  }
  .tools .hand {
    width: 7.5rem;
  }
  .below {
    flex-basis: 100%;
    min-width: 0;
    padding-left: 38px;
  }
  @media (max-width: 760px) {
    .below {
      padding-left: 0;
    }
  }
</style>
