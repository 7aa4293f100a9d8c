<!-- A campaign's pages. Whatever waits to be read comes before them all, so that none of them gives it away. -->
<script lang="ts">
  import Download from "@lucide/svelte/icons/download";
  import KeyRound from "@lucide/svelte/icons/key-round";
  import LogOut from "@lucide/svelte/icons/log-out";
  import Trash from "@lucide/svelte/icons/trash";
  import UserPlus from "@lucide/svelte/icons/user-plus";
  import { untrack } from "svelte";
  import { API } from "$lib/api/client";
  import PrivateLink from "$lib/online/links/PrivateLink.svelte";
  import AskName from "$lib/online/seats/AskName.svelte";
  import { navigate } from "$lib/router.svelte";
  import { language, t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import PageFrame from "$lib/ui/PageFrame.svelte";
  import { remove } from "./actions";
  import Mourning from "./aftermath/Mourning.svelte";
  import Report from "./aftermath/Report.svelte";
  import type { Campaign } from "./campaign.svelte";
  import Invite from "./Invite.svelte";
  import Overview from "./overview/Overview.svelte";
  import Journal from "./story/Journal.svelte";
  import Reveal from "./story/Reveal.svelte";
  import Rulebook from "./story/Rulebook.svelte";

  const { campaign, page }: { campaign: Campaign; page: string } = $props();
  const { view, answer, waiting, report, mourning } = $derived(campaign);

  const POLL = 4000;
  const PAGES = { year: Overview, rules: Rulebook, journal: Journal };
  const Shown = $derived(PAGES[page as keyof typeof PAGES] ?? Overview);
  const removal = $derived(t(answer.owner ? "campaign-delete" : "campaign-leave"));
  const stage = $derived(report ? "report" : waiting.length ? "reading" : view.stage);
  const shared = $derived(campaign.shared);
  const followed = $derived(shared || answer.devices > 1);
  let inviting = $state(false);
  let linking = $state(false);

  // A failure needs no word here: the next choice would report it.
  const refresh = () => void (document.hidden || campaign.refresh().catch(() => null));
  $effect(() => {
    const timer = followed ? setInterval(refresh, POLL) : undefined;
    return () => clearInterval(timer);
  });

  // A long card leaves the page scrolled.
  $effect(() => {
    stage;
    scrollTo(0, 0);
  });

  let worded = language.current;
  $effect(() => {
    if (language.current !== worded) untrack(refresh);
    worded = language.current;
  });
</script>

<svelte:document onvisibilitychange={refresh} />

<PageFrame title={view.name || view.story.title} game="legacy" compact>
  <div class="book" data-stage={stage} data-version={answer.version}>
    {#if mourning.length}
      {const { role, name, fate, games, wins } = $derived(mourning[0])}
      <Mourning
        {role}
        given={name}
        fate={fate?.text ?? ""}
        note={t("campaign-roll-service", { games, wins })}
        ondone={() => (campaign.mourning = mourning.slice(1))}
      />
    {:else if report}
      <Report {campaign} game={report} />
    {:else if waiting.length}
      {#key `${waiting[0].kind} ${waiting[0].number}`}
        <Reveal
          item={waiting[0]}
          names={campaign}
          now={view}
          opening={campaign.opensMonth(waiting[0])}
          more={waiting.length > 1}
          onread={(option) => campaign.readOn(1, option)}
        />
      {/key}
      {#if campaign.behind > 1}
        <button type="button" class="btn quiet skip" onclick={() => campaign.readOn(campaign.behind)}>
          {t("campaign-read-skip")}
        </button>
      {/if}
    {:else}
      <nav aria-label={t("campaign-pages")}>
        {#each Object.entries(PAGES) as [id, Page] (id)}
          <a href="#/campaign/{answer.id}/{id}" aria-current={Page === Shown ? "page" : undefined}>
            {t(`campaign-page-${id}`)}
          </a>
        {/each}
        <span>
          {#if answer.owner || shared}
            <button type="button" class="btn quiet" onclick={() => (inviting = true)}>
              <UserPlus size={18} />{t("campaign-invite")}
            </button>
          {/if}
          <button
            type="button"
            class="btn quiet icon"
            aria-label={t("campaign-link-open")}
            title={t("campaign-link-open")}
            onclick={() => (linking = true)}
          >
            <KeyRound size={18} />
          </button>
          <a
            class="btn quiet icon"
            href="{API}{campaign.path}/export"
            download
            aria-label={t("campaign-export")}
            title={t("campaign-export")}
          >
            <Download size={18} />
          </a>
          <button
            type="button"
            class="btn quiet icon"
            aria-label={removal}
            title={removal}
            onclick={async () => (await remove(answer)) && navigate("/")}
          >
            {#if answer.owner}
              <Trash size={18} />
            {:else}
              <LogOut size={18} />
            {/if}
          </button>
        </span>
      </nav>
      <Shown {campaign} />
    {/if}
    {#if inviting}
      <Invite {campaign} onclose={() => (inviting = false)} />
    {:else if linking}
      <Dialog title={t("campaign-link-open")} size="medium" onclose={() => (linking = false)}>
        <div class="link">
          <p>{t("campaign-link-why")}</p>
          <PrivateLink
            path={campaign.path}
            devices={answer.devices}
            offer={t("campaign-link-make")}
            onchange={refresh}
          />
        </div>
      </Dialog>
    {/if}
    {#if shared}
      <AskName known={answer.members.find(({ yours }) => yours)?.name ?? ""} onnamed={refresh} />
    {/if}
  </div>
</PageFrame>

<style>
  .link {
    display: grid;
    gap: 12px;
  }
  nav {
    display: flex;
    flex-wrap: wrap-reverse;
    margin-bottom: 14px;
    border-bottom: 1px solid var(--rule-strong);
  }
  nav > a {
    padding: 10px 16px 7px;
    border-bottom: 3px solid transparent;
    color: var(--ink-soft);
    font: 600 1.15rem / 24px var(--serif);
    text-decoration: none;
  }
  nav > a:hover,
  nav > [aria-current] {
    border-color: var(--accent);
    color: var(--accent);
  }
  span {
    display: flex;
    align-items: center;
    margin-left: auto;
  }
  .skip {
    display: flex;
    margin: 8px auto;
  }
  @media (max-width: 760px) {
    span {
      width: 100%;
      justify-content: center;
    }
    nav > a {
      flex: 1 0 auto;
      padding-inline: 4px;
      text-align: center;
    }
  }
</style>
