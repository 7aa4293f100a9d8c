<!-- The upgrade step: a sheet of stickers. Pressing one asks where it goes, and nothing sticks until that is confirmed. -->
<script lang="ts">
  import Award from "@lucide/svelte/icons/award";
  import Dna from "@lucide/svelte/icons/dna";
  import HousePlus from "@lucide/svelte/icons/house-plus";
  import Sparkle from "@lucide/svelte/icons/sparkle";
  import { t } from "$lib/text/i18n.svelte";
  import Engraving from "$lib/ui/art/Engraving.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import { toast } from "$lib/ui/dialogs/notices.svelte";
  import type { Campaign } from "../campaign.svelte";
  import { choiceText, KINDS, type Sticker, stickersOf } from "./stickers";

  const { campaign }: { campaign: Campaign } = $props();
  const id = $props.id();
  const ICONS = [Award, Sparkle, HousePlus, Dna];

  const stickers = $derived(stickersOf(campaign));
  /** With the version at which it was lifted: if a friend chooses meanwhile, this choice is not made blindly. */
  let lifted = $state.raw<(Sticker & { version: number }) | null>(null);
  let choice = $state("");

  function lift(sticker: Sticker): void {
    lifted = { ...sticker, version: campaign.answer.version };
    choice = sticker.targets.length === 1 ? sticker.targets[0].choice : "";
  }

  async function stick(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (campaign.busy) return;
    const [text, version] = [choiceText(campaign, choice), lifted?.version];
    if (await campaign.choose(choice, version)) toast(text);
    if (campaign.answer.version !== version) lifted = null;
  }
</script>

<header>
  <h2 id="campaign-step">{t("campaign-upgrades", { left: campaign.view.upgrades_left })}</h2>
  <p class="soft">{t("campaign-upgrades-note")}</p>
</header>
<div class="kinds">
  {#each KINDS as kind, index (kind)}
    {const Icon = $derived(ICONS[index])}
    <section class={kind}>
      <h3 class="caption">{t(`campaign-kind-${kind}`)}</h3>
      <div>
        {#each stickers.filter((sticker) => sticker.kind === kind) as sticker (sticker.key)}
          <button type="button" data-sticker={sticker.key} onclick={() => lift(sticker)}>
            {#if kind === "event"}
              <b class="pictured"><Engraving {kind} id={sticker.key} size={44} />{sticker.title}</b>
            {:else}
              <b><Icon size={16} />{sticker.title}</b>
            {/if}
            {sticker.effect}
            {#if sticker.left !== undefined && (kind !== "upgrade" || sticker.left > 1)}
              <em>{t("campaign-stickers-left", { count: sticker.left })}</em>
            {/if}
          </button>
        {:else}
          <p class="soft">{t(`campaign-kind-${kind}-none`)}</p>
        {/each}
      </div>
    </section>
  {/each}
</div>

{#if lifted}
  <Dialog title={lifted.title} fleeting onclose={() => (lifted = null)}>
    <form {id} onsubmit={stick}>
      <p>{lifted.effect}</p>
      {#if lifted.kind === "event"}
        <p>{t("campaign-event-sticker")}</p>
      {/if}
      {#if lifted.kind !== "mutation"}
        <label>
          <span class="caption">{t(`campaign-target-${lifted.kind}`)}</span>
          <select class="field" required data-focus bind:value={choice}>
            <option value="" disabled>{t("campaign-target-choose")}</option>
            {#each lifted.targets as target (target.choice)}
              <option value={target.choice}>{target.label}</option>
            {/each}
          </select>
        </label>
      {/if}
      <p class="soft">{t("campaign-stick-text")}</p>
    </form>
    {#snippet footer()}
      <button type="button" class="btn" onclick={() => (lifted = null)}>{t("ui-cancel")}</button>
      <button type="submit" form={id} class="btn primary" data-confirm>{t("campaign-stick")}</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  h2 {
    color: var(--accent);
    font-variant-numeric: lining-nums;
  }
  h3 {
    margin: 14px 0 6px;
  }
  .kinds,
  section div,
  form,
  label {
    display: grid;
    gap: 8px;
  }
  .kinds {
    gap: 0 20px;
  }
  @media (min-width: 761px) {
    .kinds {
      grid-template-columns: 2fr 1fr 1fr;
    }
    .upgrade {
      grid-column: 1 / -1;
    }
    section div {
      grid-template-columns: repeat(auto-fit, minmax(10.5rem, 1fr));
    }
  }
  section button {
    display: flex;
    flex-direction: column;
    gap: 4px;
    padding: 9px 11px;
    border: 1px dashed var(--gold);
    border-radius: 8px;
    background: color-mix(in srgb, #e0bb62 15%, var(--paper-raised));
    font-size: 0.95rem;
    line-height: 1.15;
    text-align: left;
    overflow-wrap: anywhere;
    transition: all 0.15s;
  }
  section button:hover {
    border-style: solid;
    box-shadow: var(--shadow);
    rotate: -1deg;
  }
  b {
    font: 600 1.08rem / 1.1 var(--serif);
  }
  .pictured {
    display: flex;
    gap: 8px;
    align-items: center;
  }
  b > :global(svg) {
    margin-right: 5px;
    color: var(--gold);
    vertical-align: -2px;
  }
  em {
    margin-top: auto;
    color: var(--ink-soft);
    font-family: var(--serif);
  }
</style>
