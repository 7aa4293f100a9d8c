import { ApiError, api } from "$lib/api/client";
import type { Description } from "$lib/api/types";
import { onRemembered, recall, remember } from "$lib/browser/storage";
import type { Draft, Editor } from "$lib/game/editing";
import { loadGame, loadPart } from "$lib/game/registry";
import { navigate } from "$lib/router.svelte";
import { ReadOnlySession } from "$lib/session/read-only.svelte";
import type { Aids, GameModule, Refusal, View } from "$lib/session/types";
import { t } from "$lib/text/i18n.svelte";
import { toast } from "$lib/ui/dialogs/notices.svelte";

export interface Preview {
  position: Draft;
  entered: Draft;
  impossible: Refusal[];
  view: View;
  aids: Aids;
  board: unknown;
}

/** Where a position comes from and goes to, if it is not the editor's own. */
export interface Source {
  preview(draft: Draft): Promise<Shown>;
  names: string[];
}

type Shown = Omit<Preview, "entered">;

/** More than the dice that one change can lock. */
const MOST_RETRIES = 10;

export const positionOf = ({ aside: _, ...position }: Draft): Draft => position;
const preview = (draft: Draft): Promise<Preview> => api("POST", "/positions/import", positionOf(draft));
const isRefusal = (error: unknown): error is ApiError => error instanceof ApiError && error.status === 422;

function textOf(draft: Draft): string {
  const lines = Object.entries(positionOf(draft)).map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value)}`,
  );
  return `{\n${lines.join(",\n")}\n}\n`;
}

let incoming: Draft | null = null;

/** Opens a position in the editor of its game, where Undo leads back to the one that was there. */
export function openInEditor(draft: Draft): void {
  incoming = draft;
  navigate(`/editor/${draft.game}`);
}

function emptyTable(game: Description, { player, blank }: Editor): Draft {
  const players = game.roles.slice(0, game.players[0]).map((role) => ({ role, ...player(game) }));
  return { game: game.id, difficulty: "standard", players, ...blank?.(game) };
}

/** A position being set up. The server checks every change, and one that it refuses is not made. */
export class EditorStore {
  draft = $state.raw<Draft>({});
  past = $state.raw<Draft[]>([]);
  impossible = $state.raw<Refusal[]>([]);
  session: ReadOnlySession;
  #typed = $state<string | null>(null);
  #turn: Promise<unknown> = Promise.resolve();

  static async open(game: Description): Promise<EditorStore> {
    const [module, editor] = await Promise.all([loadGame(game.id), loadPart(game.id, "editor")]);
    const kept = recall<Draft | null>(`position.${game.id}`, null);
    // Only a refusal may start an empty table: after a failed request the kept position is still good.
    const shown =
      kept && (await preview(kept).catch((error) => (isRefusal(error) ? null : Promise.reject(error))));
    const draft = shown ? kept : emptyTable(game, editor);
    const store = new EditorStore(game, module, editor, draft, shown || (await preview(draft)));
    if (kept && !shown) {
      store.typed ??= textOf(kept);
      toast(t("editor-kept-refused"), { error: true });
    }
    if (incoming?.game === game.id) await store.replace(incoming);
    incoming = null;
    return store;
  }

  constructor(
    readonly game: Description,
    private readonly module: GameModule,
    readonly editor: Editor,
    draft: Draft,
    shown: Shown,
    private readonly source?: Source,
  ) {
    this.draft = draft;
    this.impossible = shown.impossible;
    this.#typed = recall(`position-text.${game.id}`, null);
    this.session = $state.raw(this.#lay(shown));
  }

  /** Changes wait for each other, so quick clicks each see the one before. */
  edit(change: (draft: Draft) => unknown): Promise<unknown> {
    return this.#queue(() =>
      this.#change(this.draft, change).catch(async (error) => {
        if (!isRefusal(error) || !this.draft.aside) throw error;
        // What was put aside may no longer fit, and must not block the change for good.
        await this.#change(positionOf(this.draft), change);
        toast(t("editor-aside-dropped"));
      }),
    );
  }

  replace(draft = emptyTable(this.game, this.editor)): Promise<unknown> {
    return this.#queue(() => this.#become(draft, [...this.past, this.draft]));
  }

  undo(): Promise<unknown> {
    return this.#queue(() => this.#become(this.past.at(-1) ?? this.draft, this.past.slice(0, -1)));
  }

  /** Every change that was asked for has been made or refused. */
  get settled(): Promise<unknown> {
    return this.#turn;
  }

  get text(): string {
    return textOf(this.draft);
  }

  /** Text in File that has not been applied. */
  get typed(): string | null {
    return this.#typed;
  }

  set typed(text: string | null) {
    this.#typed = text;
    remember(`position-text.${this.game.id}`, text);
  }

  /** The position to play. Unless it names a seed, each game from it is shuffled anew. */
  dealt(): Draft {
    return { seed: crypto.getRandomValues(new Uint32Array(1))[0], ...positionOf(this.draft) };
  }

  /** Or the next click here would overwrite what was done there. Returns what stops it. */
  followOtherTabs(): () => void {
    const key = `position.${this.game.id}`;
    return onRemembered(key, () =>
      this.#queue(async () => {
        const draft = recall(key, this.draft);
        this.#show(draft, [...this.past, this.draft], await preview(draft));
      }),
    );
  }

  #queue(work: () => Promise<void>): Promise<unknown> {
    // Whoever clicks has no use for the name of a key in the text.
    this.#turn = this.#turn.then(work).catch((error) => toast(this.#wording(error), { error: true }));
    return this.#turn;
  }

  #wording(error: unknown): string {
    if (!(error instanceof ApiError)) return String(error);
    return error.status === 422 ? this.session.refusalText(error) : error.reason;
  }

  /** Makes a change, with what must give way to it. */
  async #change(from: Draft, change: (draft: Draft) => unknown): Promise<void> {
    const draft = JSON.parse(JSON.stringify(from));
    change(draft);
    const notes = new Set<string>();
    for (let retries = 0; ; retries++) {
      try {
        await this.#become(draft, [...this.past, this.draft]);
        break;
      } catch (error) {
        const note = isRefusal(error) && retries < MOST_RETRIES && this.editor.giveWay?.(draft, error);
        if (!note) throw error;
        notes.add(note);
      }
    }
    for (const note of notes) toast(t(note));
  }

  async #become(draft: Draft, past: Draft[]): Promise<void> {
    this.#show(draft, past, await (this.source?.preview ?? preview)(draft));
    if (!this.source) remember(`position.${this.game.id}`, draft);
  }

  #show(draft: Draft, past: Draft[], shown: Shown): void {
    const alike = shown.view.players.length === this.session.seats.length;
    if (alike && JSON.stringify(shown.board) === JSON.stringify(this.session.board)) {
      this.session.view = shown.view;
      this.session.shownAids = shown.aids;
    } else this.session = this.#lay(shown);
    this.draft = draft;
    this.past = past;
    this.impossible = shown.impossible;
  }

  #lay({ view, aids, board }: Shown): ReadOnlySession {
    const seats = view.players.map((_, seat) => ({
      name: this.source?.names[seat] ?? "",
      kind: "human" as const,
      mine: false,
      connected: true,
    }));
    const session = new ReadOnlySession(this.module, board, view, seats);
    session.shownAids = aids;
    session.pointing = true;
    return session;
  }
}
