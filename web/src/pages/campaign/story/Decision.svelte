<!-- A decision's options side by side, each with all that it would change. One is chosen, and then confirmed. -->
<script lang="ts">
  import Scale from "@lucide/svelte/icons/scale";
  import { t, typeset } from "$lib/text/i18n.svelte";
  import type { Names, Option, Present } from "../types";
  import Changes from "./Changes.svelte";

  interface Props {
    options: Option[];
    names: Names;
    now?: Present;
    ondecide: (option: string) => void;
  }

  const { options, names, now, ondecide }: Props = $props();
  const id = $props.id();
  let leaning = $state("");
  const option = $derived(options.find((each) => each.id === leaning));
</script>

<h3 {id}><Scale size={24} />{t("campaign-decision")}</h3>
<div class="options" role="radiogroup" aria-labelledby={id}>
  {#each options as { id: value, title, text, changes } (value)}
    <div class={["option", { leaning: value === leaning }]}>
      <label data-option={value}>
        <input type="radio" name={id} {value} aria-describedby="{id}-{value}" bind:group={leaning}>
        {title}
      </label>
      <div id="{id}-{value}">
        <p class="words">{typeset(text)}</p>
        <Changes {changes} {names} {now} />
        {#if !changes.length}
          <p class="nothing soft">{t("campaign-decision-nothing")}</p>
        {/if}
      </div>
    </div>
  {/each}
</div>
<footer>
  <button type="button" class="btn primary" data-decide disabled={!option} onclick={() => ondecide(leaning)}>
    {option ? t("campaign-decide", { option: option.title }) : t("campaign-decision-choose")}
  </button>
  <p class="soft">{t("campaign-decision-final")}</p>
</footer>

<style>
  h3 {
    display: flex;
    gap: 10px;
    align-items: center;
    margin: 16px 0 12px;
    color: var(--accent);
    font-size: 1.25rem;
  }
  h3::before,
  h3::after {
    flex: 1;
    border-top: 3px double var(--rule-strong);
    content: "";
  }
  .options {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr));
    gap: 14px;
  }
  .option {
    position: relative;
    padding: 6px 16px 16px;
    border: 1px solid var(--rule-strong);
    background: var(--paper);
    transition: box-shadow 0.15s;
  }
  .option:hover,
  .leaning {
    border-color: var(--accent);
  }
  .leaning {
    box-shadow:
      0 0 0 2px var(--accent),
      var(--shadow);
  }
  label {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: 48px;
    color: var(--accent);
    font: 600 1.3rem / 1.1 var(--serif);
    overflow-wrap: anywhere;
    cursor: pointer;
  }
  /* The whole option can be pressed. */
  label::after {
    position: absolute;
    z-index: 1;
    inset: 0;
    content: "";
  }
  input {
    flex: none;
    width: 20px;
    height: 20px;
    margin: 0;
    accent-color: var(--accent);
  }
  .words {
    font: italic 500 1.12rem / 1.25 var(--serif);
  }
  .nothing {
    margin-top: 14px;
  }
  footer {
    margin-top: 18px;
    text-align: center;
  }
  .btn {
    min-width: 12rem;
    min-height: 46px;
    margin-bottom: 6px;
    font-size: 1.1rem;
  }
</style>
