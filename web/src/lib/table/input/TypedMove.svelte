<script lang="ts">
  import type { LiveSession } from "$lib/session/live.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { type Completion, complete, withSeatNumbers } from "./completions";

  let { session, onclose }: { session: LiveSession; onclose: () => void } = $props();

  let typed = $state("");
  const options = $derived(complete(session, typed));
  // Nothing is chosen until something is typed, so that a stray Enter plays no move.
  let chosen = $derived(options.length && typed.trim() ? 0 : -1);
  const current = $derived<Completion | undefined>(options[chosen]);

  async function play(moves: string[]): Promise<void> {
    if (await session.play(moves)) typed = "";
  }

  function oninput(): void {
    // Whoever is typing has seen enough, and wants time.
    if (session.animating && !session.narrating) session.skip();
    if (session.view.prompt?.kind === "window") session.hold();
  }

  function onkeydown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) chosen = (Math.max(chosen, step < 0 ? 0 : -1) + step + options.length) % options.length;
    else if (event.key === "Tab" && !event.shiftKey && current && typed !== current.text)
      typed = current.text;
    else if (event.key === "Enter" && session.animating) session.skip();
    // What matches nothing goes to the server as typed, which plays it or says why not.
    else if (event.key === "Enter" && (current || typed.trim()))
      play(current?.moves ?? [withSeatNumbers(session, typed)]);
    else if (event.key === "Escape") onclose();
    else return;
    event.preventDefault();
  }

  $effect(() => {
    document.getElementById(`typed-${chosen}`)?.scrollIntoView({ block: "nearest" });
    const journey = current && current.moves.length > 1 && session.seat !== null;
    session.plan = journey ? { moves: current.moves, seat: session.seat } : null;
    session.highlight = current?.moves[0].split(" ")[1] ?? null;
    return () => {
      session.plan = session.highlight = null;
    };
  });
</script>

<input
  class="field"
  role="combobox"
  aria-label={t("panel-typed")}
  aria-expanded={options.length > 0}
  aria-controls="typed-options"
  aria-autocomplete="list"
  aria-activedescendant={current ? `typed-${chosen}` : undefined}
  autocomplete="off"
  autocapitalize="off"
  spellcheck="false"
  maxlength="100"
  placeholder={t("typed-placeholder")}
  bind:value={typed}
  {onkeydown}
  {oninput}
  {@attach (input) => input.focus()}
>
<div id="typed-options" role="listbox" aria-label={t("typed-options")} hidden={!options.length}>
  {#each options as option, index (option.moves.join())}
    <button
      type="button"
      id="typed-{index}"
      role="option"
      tabindex="-1"
      aria-selected={index === chosen}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => play(option.moves)}
    >
      {option.text}
      <small>{option.cost}</small>
    </button>
  {/each}
</div>

<style>
  input {
    flex: none;
  }
  div {
    max-height: 19rem;
    margin-top: 6px;
    overflow-y: auto;
  }
  button {
    display: flex;
    gap: 10px;
    align-items: center;
    justify-content: space-between;
    width: 100%;
    padding: 5px 8px;
    border: 0;
    border-radius: var(--radius);
    background: none;
    line-height: 1.1;
    text-align: left;
  }
  button:hover {
    background: var(--paper-sunk);
  }
  button[aria-selected="true"] {
    background: var(--accent);
    color: var(--on-accent);
  }
  small {
    font-size: 0.85rem;
    text-align: right;
  }
  @media (pointer: coarse), (max-width: 760px) {
    button {
      min-height: 44px;
    }
  }
</style>
