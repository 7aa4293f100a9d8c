<!-- A tip under the pointer, or a menu after a click: the same content, but only a menu can be used. -->
<script lang="ts">
  import { phone } from "$lib/browser/media";
  import RequestButtons from "$lib/talk/RequestButtons.svelte";
  import TopicPicture from "$lib/ui/art/TopicPicture.svelte";
  import Disease from "$lib/ui/marks/Disease.svelte";
  import RulesLink from "$lib/ui/RulesLink.svelte";
  import Card from "../players/Card.svelte";
  import type { AnchoredPopup, MapUiState } from "../ui-state.svelte";
  import OfferButton from "./OfferButton.svelte";

  const { ui, popup, menu }: { ui: MapUiState; popup: AnchoredPopup; menu: boolean } = $props();
  const content = $derived(popup.content());
  const pictured = $derived(/^(role|event)-/.test(content.topic ?? ""));

  let box = $state<HTMLElement>();
  let width = $state(0);
  let height = $state(0);

  const [left, top] = $derived.by(() => {
    const at = popup.anchor.getBoundingClientRect();
    const [middle, level] = [at.left + (at.width - width) / 2, at.top + (at.height - height) / 2];
    const places = {
      above: [middle, at.top - height - 6],
      below: [middle, at.bottom + 6],
      left: [at.left - width - 26, level],
      right: [at.right + 26, level],
    };
    const fits = {
      above: places.above[1] > 56,
      below: true,
      left: places.left[0] > 4,
      right: places.right[0] + width < innerWidth,
    };
    const side = ([popup.side, "above", "below"] as const).find((name) => name && fits[name]) ?? "below";
    const within = (value: number, room: number) => Math.max(6, Math.min(room - 6, value));
    return [within(places[side][0], innerWidth - width), within(places[side][1], innerHeight - height)];
  });

  $effect(() => {
    if (!menu) return;
    const anchor = popup.anchor as HTMLElement;
    box?.focus({ preventScroll: true });

    return () => {
      const lost = document.activeElement === document.body || document.activeElement?.closest(".popup");
      if (lost) anchor.focus({ preventScroll: true });
    };
  });

  function outside({ target }: Event): void {
    const own = popup.anchor.closest("[data-city]") ?? popup.anchor;
    if (menu && !box?.contains(target as Node) && !own.contains(target as Node)) ui.close();
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1, Tab: event.shiftKey ? -1 : 1 }[event.key];
    if (!step) return;
    const buttons = [...(box?.querySelectorAll<HTMLElement>("button, a") ?? [])];
    const index = buttons.indexOf(document.activeElement as HTMLElement);
    buttons.at((Math.max(index, -step) + step) % buttons.length)?.focus();
    event.preventDefault();
  }
</script>

<svelte:window onpointerdowncapture={outside} onresize={() => ui.close()} onwheel={outside} />

<div
  class={["popup", "framed", { menu, phone: phone.current }]}
  role="dialog"
  aria-label={content.title}
  tabindex="-1"
  inert={!menu}
  style:--width={content.piles || content.terms || pictured ? "380px" : undefined}
  style:left="{left}px"
  style:top="{top}px"
  bind:this={box}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
  {onkeydown}
>
  {#if !content.terms}
    <TopicPicture topic={content.topic} size={72} />
  {/if}
  <h3>
    {#if content.colour}
      <Disease colour={content.colour} />
    {/if}
    {content.title}
  </h3>
  {#each content.notes as note, i (i)}
    <p>{note}</p>
  {/each}
  {#each content.terms ?? [] as { name, text } (name)}
    <p class="term"><b>{name}.</b> {text}</p>
  {/each}
  {#if content.refusal}
    <p class="refusal">{content.refusal}</p>
  {/if}
  {#each content.piles ?? [] as pile, i (i)}
    {#if pile.title}
      <h4 class="caption">{pile.title}</h4>
    {/if}
    <div class="pile">
      {#each pile.cards as card, n (n)}
        <Card {ui} {card} infection={pile.infection} />
      {/each}
    </div>
  {/each}
  {#if content.offers.length}
    <div class="offers">
      {#each content.offers as offer (offer.moves.join())}
        <OfferButton {ui} {offer} />
      {/each}
    </div>
  {/if}
  {#each content.closed ?? [] as reason (reason)}
    <p class="closed">{reason}</p>
  {/each}
  {#if menu}
    <RequestButtons session={ui.session} about={content.about} onchosen={() => ui.close()} />
    <RulesLink game={ui.session.game} topic={content.topic} onclick={() => ui.close()} />
  {/if}
</div>

<style>
  .popup {
    position: fixed;
    display: flow-root;
    z-index: 20;
    width: max-content;
    min-width: 130px;
    max-width: min(var(--width, 290px), 100vw - 12px);
    max-height: calc(100dvh - 70px);
    padding: 10px 13px 12px;
    overflow-y: auto;
    outline: none;
    font-size: 0.92rem;
    line-height: 1.2;
    pointer-events: none;
    animation: appear 0.1s 0.16s both;
  }
  .menu {
    border-color: var(--accent);
    pointer-events: auto;
    animation: none;
  }
  .phone {
    font-size: 1rem;
  }
  h3 {
    display: flex;
    gap: 6px;
    align-items: center;
    margin-bottom: 2px;
    font-size: 1.1rem;
  }
  h4 {
    margin: 10px 0 0;
  }
  p {
    color: var(--ink-soft);
  }
  .term {
    margin-top: 5px;
  }
  b {
    color: var(--ink);
  }
  .refusal {
    margin-top: 4px;
    color: var(--ink);
    font: italic 500 0.95rem / 1.2 var(--serif);
  }
  .offers,
  .pile {
    display: flex;
    gap: 4px;
    clear: both;
    margin-top: 6px;
  }
  .offers {
    flex-direction: column;
  }
  .pile {
    --card-height: 72px;
    --card-width: 62px;
    flex-wrap: wrap;
  }
  .popup:not(.menu) .offers :global(.btn) {
    min-height: 24px;
    padding: 4px 0 0;
    border-width: 1px 0 0;
    border-color: var(--rule);
    border-radius: 0;
  }
  @keyframes appear {
    from {
      opacity: 0;
    }
  }
  .closed {
    margin-top: 5px;
    font-size: 0.875rem;
    line-height: 1.05;
  }
</style>
