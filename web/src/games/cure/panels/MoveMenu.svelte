<!-- What a clicked thing offers, each with its price and its odds; or why it offers nothing. -->
<script lang="ts">
  import ChevronRight from "@lucide/svelte/icons/chevron-right";
  import RequestButtons from "$lib/talk/RequestButtons.svelte";
  import TopicPicture from "$lib/ui/art/TopicPicture.svelte";
  import { skipCovered } from "$lib/ui/focus";
  import RulesLink from "$lib/ui/RulesLink.svelte";
  import Face from "../pieces/Face.svelte";
  import { subjectsOf } from "../subjects";
  import type { DiceUiState, MenuContent } from "../ui-state.svelte";

  const { ui, anchor, content }: { ui: DiceUiState; anchor: Element; content: MenuContent } = $props();
  const MARGIN = 8;

  function show(menu: HTMLElement): () => void {
    menu.showPopover();
    const box = anchor.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = menu;
    const near = Math.min(box.height / 2, 30) + 6;
    const middle = box.y + box.height / 2;
    const top = middle + near + height < innerHeight - MARGIN ? middle + near : middle - near - height;
    const left = Math.min(box.x + box.width / 2 - width / 2, innerWidth - width - MARGIN);
    menu.style.translate = `${Math.round(Math.max(MARGIN, left))}px ${Math.round(Math.max(MARGIN, top))}px`;
    (menu.querySelector("button") ?? menu).focus();
    return () => (anchor as HTMLElement).focus({ preventScroll: true });
  }

  // Not the browser's own dismissal, which the second half of a double click on the anchor would set off.
  function outside(event: Event): void {
    const target = event.target as Element;
    if (!target.closest("[data-menu]") && !anchor.contains(target)) ui.menu = null;
  }

  function key(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (event.key === "Escape") ui.menu = null;
    else if (step) {
      const stops = [...document.querySelectorAll<HTMLElement>("[data-menu] :is(button, a)")];
      stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
    } else return;
    event.preventDefault();
  }
</script>

<svelte:document onpointerdowncapture={outside} onkeydowncapture={key} />

<div
  class="panel"
  popover="manual"
  role="dialog"
  aria-label={content.title}
  tabindex="-1"
  data-menu
  style:--seat="var(--seat-{ui.view.turn})"
  {@attach show}
  {@attach skipCovered}
>
  <span class="picture"><TopicPicture topic={content.topic} size={64} /></span>
  <h3>{content.title}</h3>
  {#each content.notes?.filter(Boolean) ?? [] as note}
    <p class="soft">{note}</p>
  {/each}
  {#each content.branches ?? [] as branch (branch.title)}
    <button type="button" class="btn quiet" onclick={() => (ui.menu = { anchor, content: branch })}>
      <span class="label">{branch.title}</span>
      <ChevronRight size={16} />
    </button>
  {/each}
  {#each content.moves as move (move)}
    <button type="button" class="btn quiet" data-move={move} onclick={() => ui.play(move)}>
      <span class="label">{ui.session.moveText(move)} <small>{ui.oddsText(move)}</small></span>
      {#each ui.faces(move).filter((face) => face === (ui.inHand?.face ?? face)) as face (face)}
        <span class="price"><Face {face} /></span>
      {/each}
    </button>
  {/each}
  <RequestButtons session={ui.session} about={subjectsOf(anchor)} onchosen={() => (ui.menu = null)} />
  <RulesLink game={ui.session.game} topic={content.topic ?? "actions"} onclick={() => (ui.menu = null)} />
</div>

<style>
  div {
    --inset: 8px;
    inset: 0 auto auto 0;
    width: max-content;
    max-width: min(22rem, 100vw - 16px);
    max-height: calc(100dvh - 16px);
    margin: 0;
    padding: 8px 4px 6px;
    border-color: var(--rule-strong);
    outline: 0;
    box-shadow: var(--shadow);
    color: inherit;
  }
  .picture {
    display: block;
    padding-left: 10px;
  }
  h3,
  p {
    padding: 0 10px 3px;
    line-height: 1.15;
  }
  h3 {
    font-size: 1.05rem;
  }
  .btn {
    display: flex;
    clear: both;
    width: 100%;
    padding: 3px 9px;
    outline-offset: -2px;
    text-align: left;
  }
  .label {
    flex: 1;
    padding-right: 8px;
  }
  small {
    display: block;
    color: var(--good);
    font-size: 0.9rem;
  }
  .price {
    font-size: 26px;
  }
</style>
