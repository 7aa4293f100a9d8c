<script lang="ts">
  import Copy from "@lucide/svelte/icons/copy";
  import { api } from "$lib/api/client";
  import { t } from "$lib/text/i18n.svelte";
  import { toast } from "$lib/ui/dialogs/notices.svelte";

  let {
    label,
    link,
    note,
    qr = false,
  }: { label: string; link: string; note?: string; qr?: boolean } = $props();

  const id = $props.id();
  let input: HTMLInputElement;
  const address = $derived(link);

  async function copy(): Promise<void> {
    input.select();
    // Over plain HTTP there is no clipboard object, only the older command.
    const copied = await navigator.clipboard?.writeText(link).then(
      () => true,
      () => false,
    );
    toast(copied || document.execCommand("copy") ? t("link-copied") : t("link-copy-yourself"));
  }

  function modules(rows: string[]): string {
    return rows
      .flatMap((row, y) =>
        [...row.matchAll(/1+/g)].map((run) => `M${run.index} ${y}h${run[0].length}v1H${run.index}z`),
      )
      .join("");
  }
</script>

<div class="share">
  {#if qr}
    <div class="qr">
      {#await api<{ rows: string[] }>("POST", "/qr", { text: address }) then { rows }}
        <svg viewBox="-3 -3 {rows.length + 6} {rows.length + 6}" role="img" aria-label={t("link-qr")}>
          <path d={modules(rows)} />
        </svg>
      {:catch}
        <span></span>
      {/await}
    </div>
  {/if}
  <div class="text">
    <label class="caption" for={id}>{label}</label>
    <div class="row">
      <input {id} class="field" readonly value={link} bind:this={input} onfocus={() => input.select()}>
      <button type="button" class="btn" onclick={copy}><Copy size={16} />{t("link-copy")}</button>
    </div>
    {#if note}
      <p class="soft">{note}</p>
    {/if}
  </div>
</div>

<style>
  .share {
    display: flex;
    flex-wrap: wrap;
    gap: 10px 16px;
    align-items: center;
    justify-content: center;
  }
  /* Cameras want dark on light, whatever the theme. */
  .qr {
    width: 136px;
    height: 136px;
    border: 1px solid var(--rule-strong);
    background: #fffdf6;
    fill: #1b2226;
    shape-rendering: crispEdges;
  }
  .text {
    flex: 1 1 14rem;
    min-width: 0;
  }
  .row {
    display: flex;
    gap: 6px;
    margin: 4px 0;
  }
  input {
    flex: 1;
    width: 0;
    text-overflow: ellipsis;
  }
  p {
    font-size: 0.92rem;
  }
</style>
