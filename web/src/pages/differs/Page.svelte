<!-- `#/differs/TABLE`: the editor's tools, on a real table's game in play. -->
<script lang="ts">
  import { api } from "$lib/api/client";
  import type { Table } from "$lib/api/types";
  import type { Draft } from "$lib/game/editing";
  import { loadGame, loadPart } from "$lib/game/registry";
  import { navigate } from "$lib/router.svelte";
  import { site } from "$lib/site.svelte";
  import { t } from "$lib/text/i18n.svelte";
  import { toast } from "$lib/ui/dialogs/notices.svelte";
  import { EditorStore, type Preview, positionOf } from "../editor/store.svelte";
  import CorrectionScreen from "./CorrectionScreen.svelte";

  let { path }: { path: string[] } = $props();
  const address = $derived(`/tables/${encodeURIComponent(path[0] ?? "-")}`);

  async function open(): Promise<{ store: EditorStore; seq: number }> {
    const drafted = (body: object): Promise<Preview & { seq: number }> =>
      api("POST", `${address}/draft`, body);
    const [table, shown] = await Promise.all([api<Table>("GET", address), drafted({})]);
    const game = site.describe(table.game);
    if (!game) throw new Error(t("ui-no-page"));
    const [module, editor] = await Promise.all([loadGame(game.id), loadPart(game.id, "editor")]);
    const source = {
      preview: (draft: Draft) => drafted({ position: positionOf(draft) }),
      names: table.seats.map(({ name }) => name),
    };
    return { store: new EditorStore(game, module, editor, shown.position, shown, source), seq: shown.seq };
  }

  function turnBack(error: Error): null {
    toast(error.message, { error: true });
    navigate(`/table/${path[0]}`, { replace: true });
    return null;
  }
</script>

{#await open().catch(turnBack) then opened}
  {#if opened}
    <CorrectionScreen {...opened} table={path[0]} />
  {/if}
{/await}
