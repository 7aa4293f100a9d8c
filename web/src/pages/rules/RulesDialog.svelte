<!-- Opens the rules over any page when something marked `data-rules="TOPIC"` within a `data-game` is clicked. -->
<script lang="ts">
  import { t } from "$lib/text/i18n.svelte";
  import Dialog from "$lib/ui/dialogs/Dialog.svelte";
  import Reference from "./Reference.svelte";

  let open = $state.raw<{ game: string; topic?: string; house: string[] } | null>(null);

  function onclickcapture(event: MouseEvent): void {
    const mark = (event.target as Element).closest<HTMLElement>("[data-rules]");
    const game = mark?.closest<HTMLElement>("[data-game]")?.dataset.game;
    if (!mark || !game) return;
    event.preventDefault();
    const house = mark.closest<HTMLElement>("[data-house-lines]")?.dataset.houseLines ?? "[]";
    open = { game, topic: mark.dataset.rules, house: JSON.parse(house) };
  }

  const close = () => (open = null);
</script>

<svelte:window {onclickcapture} onhashchange={close} />

{#if open}
  {const { game, topic, house } = $derived(open)}
  <div data-game={game}>
    <Dialog title={t("rules-of", { game: t(`game-${game}`) })} wide onclose={close}>
      <Reference {game} {topic} {house} />
    </Dialog>
  </div>
{/if}

<style>
  :global([data-rules]:not(button)) {
    cursor: help;
  }
</style>
