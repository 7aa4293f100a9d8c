<script lang="ts">
  import { onMount } from "svelte";
  import RenewLinks from "$lib/online/links/RenewLinks.svelte";
  import ShareLink from "$lib/online/links/ShareLink.svelte";
  import { site } from "$lib/site.svelte";
  import { list, t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import type { Campaign } from "./campaign.svelte";

  const { campaign, onclose }: { campaign: Campaign; onclose: () => void } = $props();
  const { invitation, members, owner } = $derived(campaign.answer);
  const names = $derived(
    members.map(({ name, yours }) => (yours ? t("seat-yours") : name || t("seat-guest"))),
  );

  onMount(() => void (invitation || campaign.share()));
</script>

<Dialog title={t("campaign-invite")} size="medium" {onclose}>
  <div>
    {#if invitation}
      <ShareLink
        label={t("campaign-invite-link")}
        link={site.link(`/join/${invitation}`)}
        note={t("campaign-invite-note")}
        qr
      />
    {/if}
    {#if site.visitor.reach !== "internet"}
      <p class="soft">{t(`invite-reach-${site.visitor.reach}`)}</p>
    {/if}
    <p>{t("campaign-members", { names: list(names) })}</p>
    {#if owner}
      <section>
        <RenewLinks
          title={t("campaign-invite-renew")}
          text={t("campaign-invite-renew-text")}
          option={t("campaign-show-out")}
          onrenew={(keep) => campaign.share(true, keep)}
        />
      </section>
    {/if}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    gap: 12px;
  }
</style>
