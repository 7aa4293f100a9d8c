<script lang="ts">
  import Bell from "@lucide/svelte/icons/bell";
  import type { Room } from "$lib/session/room.svelte";
  import { site } from "$lib/site.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { canNotify } from "../alerts/attention.svelte";
  import RenewLinks from "./RenewLinks.svelte";
  import ShareLink from "./ShareLink.svelte";

  let { room }: { room: Room } = $props();

  const table = $derived(room.table);
  let permission = $state(canNotify() ? Notification.permission : "denied");
</script>

<div class="invitation">
  {#if table.links}
    <ShareLink
      label={t("invite-link")}
      link={site.link(`/join/${table.links.invite}`)}
      note={t("invite-note")}
      qr
    />
    {#if site.visitor.reach !== "internet"}
      <p class={["reach", site.visitor.reach]}>{t(`invite-reach-${site.visitor.reach}`)}</p>
    {/if}
    <ShareLink label={t("invite-watch")} link={site.link(`/join/${table.links.watch}`)} />
  {:else if table.you.owner}
    <p class="soft">{t("invite-start-note")}</p>
    <p>
      <button type="button" class="btn" onclick={() => room.change("POST", "/share")}>
        {t("invite-start")}
      </button>
    </p>
  {/if}
  {#if table.shared}
    <div class="tools">
      {#if permission === "default"}
        <button
          type="button"
          class="btn small"
          onclick={async () => (permission = await Notification.requestPermission())}
        >
          <Bell size={15} />{t("notify-ask")}
        </button>
      {:else}
        <span class="soft">{permission === "granted" ? t("notify-on") : t("notify-off")}</span>
      {/if}
      {#if table.you.owner && table.links}
        <RenewLinks
          title={t("invite-renew")}
          text={t("invite-renew-text")}
          option={t("links-show-out")}
          onrenew={(keep) => room.change("POST", "/share", { renew: true, keep })}
        />
      {/if}
    </div>
  {/if}
</div>

<style>
  .invitation {
    display: grid;
    gap: 12px;
  }
  .reach {
    padding: 7px 12px;
    border: 1px solid var(--rule);
    background: var(--paper-sunk);
    font-size: 0.95rem;
  }
  .machine {
    border-color: var(--gold);
    background: color-mix(in srgb, var(--yellow) 18%, var(--paper-raised));
  }
  .tools {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    align-items: center;
    justify-content: space-between;
    font-size: 0.92rem;
  }
</style>
