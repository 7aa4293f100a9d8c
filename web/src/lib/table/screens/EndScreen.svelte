<script lang="ts">
  import type { Component } from "svelte";
  import { ApiError, api } from "$lib/api/client";
  import type { Table } from "$lib/api/types";
  import { navigate } from "$lib/router.svelte";
  import type { LiveSession } from "$lib/session/live.svelte";
  import type { View } from "$lib/session/types";
  import { list, t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import { attempt, toast } from "$lib/ui/dialogs/notices.svelte";
  import Decks from "../panels/Decks.svelte";

  let { session, onclose }: { session: LiveSession; onclose: () => void } = $props();

  const extras = import.meta.glob<Component<{ session: LiveSession }>>("../../../pages/*/EndActions.svelte", {
    eager: true,
    import: "default",
  });

  const table = $derived(session.room.table);
  const outcome = $derived(session.view.outcome ?? "lost");
  const tallies = $derived.by(() => {
    // A game begun from a position has more in its view than in its log.
    const view: View & { cured?: string[]; epidemics?: number; outbreaks?: number } = session.view;
    const logged = (kind: string): number => session.log.filter(({ fact }) => fact.kind === kind).length;
    return {
      // No fact begins the turn in which a position stands.
      turns: logged("turn-started") + Number(session.log[0]?.ply !== 0),
      cures: (session.module.cured?.(view) ?? view.cured)?.length ?? 0,
      epidemics: view.epidemics ?? logged("epidemic"),
      outbreaks: view.outbreaks ?? logged("outbreak"),
    };
  });
  const why = $derived.by(() => {
    const shortage = session.log.find(({ fact }) => fact.kind === "supply-empty")?.fact;
    if (shortage) return session.t("end-lost-cubes-city", session.variables(shortage));
    return session.has(`end-${outcome}`) ? session.t(`end-${outcome}`) : t("end-lost");
  });
  let starting = $state(false);

  let gone = $state<string | null>(null);
  const next = $derived(table.next === gone ? null : table.next);

  /** The next game may have been deleted, or closed to this visitor, since the screen was drawn. */
  async function join(event: MouseEvent): Promise<void> {
    event.preventDefault();
    const id = next;
    const refusal = await api("GET", `/tables/${id}`).catch((error) => error);
    if (!(refusal instanceof ApiError && refusal.status === 404)) return navigate(`/table/${id}`);
    gone = id;
    toast(t("end-next-gone"));
  }

  async function again(same: boolean): Promise<void> {
    starting = true;
    await attempt(async () =>
      navigate(`/table/${(await api<Table>("POST", `${session.room.path}/again`, { same_deal: same })).id}`),
    );
    starting = false;
  }
</script>

<Dialog title={session.t(outcome === "won" ? "end-title-won" : "end-title-lost")} wide ornate {onclose}>
  <div class="verdict" data-outcome={outcome}>
    <p class="why">{why}</p>
    <p class="soft">{list(session.seats.map((_, seat) => session.seatName(seat)))}</p>
    <dl>
      {#each Object.entries(tallies) as [name, count] (name)}
        <div>
          <dt class="caption">{session.t(`end-tally-${name}`, { count })}</dt>
          <dd>{count}</dd>
        </div>
      {/each}
    </dl>
  </div>
  {#if table.secrets}
    <Decks {session} secrets={table.secrets} />
    <p class="seed soft">{t("end-seed", { seed: String(table.secrets.seed) })}</p>
  {/if}
  {#snippet footer()}
    <button type="button" class="btn quiet" onclick={onclose}>{t("end-look")}</button>
    <a class="btn quiet" href="#/">{t("ui-home")}</a>
    {#each Object.values(extras) as Extra (Extra)}
      <Extra {session} />
    {/each}
    {#if !table.campaign && !table.real && (table.you.owner || !session.readOnly)}
      <button type="button" class="btn" disabled={starting} onclick={() => again(true)}>
        {t("end-same")}
      </button>
      <button
        type="button"
        class={["btn", { primary: !next }]}
        disabled={starting}
        onclick={() => again(false)}
      >
        {t("end-new")}
      </button>
    {/if}
    {#if next}
      <a class="btn primary" href="#/table/{next}" onclick={join}>{t("end-next")}</a>
    {/if}
  {/snippet}
</Dialog>

<style>
  .verdict {
    text-align: center;
  }
  .why {
    margin-bottom: 4px;
    color: var(--danger);
    font: italic 1.3rem / 1.25 var(--serif);
    text-wrap: balance;
  }
  [data-outcome="won"] .why {
    color: var(--good);
  }
  dl {
    display: flex;
    justify-content: center;
    margin: 14px 0;
    padding: 8px 0 10px;
    border-block: 3px double var(--rule-strong);
  }
  dl div {
    display: flex;
    flex: 0 1 9rem;
    flex-direction: column-reverse;
  }
  dl div + div {
    border-left: 1px solid var(--rule);
  }
  dd {
    margin: 0;
    font: 600 2rem / 1.15 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .seed {
    margin-top: 10px;
    font-size: 0.9rem;
    overflow-wrap: anywhere;
  }
  @media (max-width: 760px) {
    dt {
      letter-spacing: 0.02em;
    }
  }
</style>
