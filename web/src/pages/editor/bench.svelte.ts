import { ApiError, api } from "$lib/api/client";
import type { Description } from "$lib/api/types";
import type { Draft, Editor } from "$lib/editing";
import { loadGame } from "$lib/games";
import { StillSession } from "$lib/session/still.svelte";
import type { Aids, GameModule, View } from "$lib/session/types";
import { recall, remember } from "$lib/storage";
import { toast } from "$lib/ui/notices.svelte";

interface Preview {
  position: Draft;
  view: View;
  aids: Aids;
  board: unknown;
}

const editors = import.meta.glob<Editor>("../../games/*/editor.ts", { import: "default" });

export function preview(source: Draft | Blob): Promise<Preview> {
  return api("POST", "/positions/import", source);
}

/** Keeps a position for the editor of its game to open. */
export function keep(draft: Draft): void {
  remember(`position.${draft.game}`, draft);
}

function emptyTable(game: Description, { player, blank }: Editor): Draft {
  const players = game.roles.slice(0, game.players[0]).map((role) => ({ role, ...player }));
  return { game: game.id, difficulty: "standard", players, ...blank?.(game) };
}

/** A position being set up. The server checks every change, and one that it refuses is not made. */
export class Bench {
  draft = $state.raw<Draft>({});
  past = $state.raw<Draft[]>([]);
  session: StillSession;
  #turn: Promise<unknown> = Promise.resolve();

  static async open(game: Description): Promise<Bench> {
    const [module, editor] = await Promise.all([
      loadGame(game.id),
      editors[`../../games/${game.id}/editor.ts`](),
    ]);
    const kept = recall<Draft | null>(`position.${game.id}`, null);
    const shown = kept && (await preview(kept).catch(() => null));
    const draft = shown ? kept : emptyTable(game, editor);
    return new Bench(game, module, editor, draft, shown || (await preview(draft)));
  }

  constructor(
    readonly game: Description,
    private readonly module: GameModule,
    readonly editor: Editor,
    draft: Draft,
    shown: Preview,
  ) {
    this.draft = draft;
    this.session = $state.raw(this.#lay(shown));
  }

  /** Changes wait for each other, so quick clicks each see the one before. */
  edit(change: (draft: Draft) => unknown): Promise<unknown> {
    return this.#queue(() => {
      const draft = JSON.parse(JSON.stringify(this.draft));
      change(draft);
      return this.#become(draft, [...this.past, this.draft]);
    });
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
    const lines = Object.entries(this.draft).map(([key, value]) => `  "${key}": ${JSON.stringify(value)}`);
    return `{\n${lines.join(",\n")}\n}\n`;
  }

  #queue(work: () => Promise<void>): Promise<unknown> {
    // Whoever clicks has no use for the name of a key in the text.
    this.#turn = this.#turn
      .then(work)
      .catch((error) => toast(error instanceof ApiError ? error.reason : String(error), { error: true }));
    return this.#turn;
  }

  async #become(draft: Draft, past: Draft[]): Promise<void> {
    const shown = await preview(draft);
    const alike = shown.view.players.length === this.session.seats.length;
    if (alike && JSON.stringify(shown.board) === JSON.stringify(this.session.board)) {
      this.session.view = shown.view;
      this.session.shownAids = shown.aids;
    } else this.session = this.#lay(shown);
    this.draft = draft;
    this.past = past;
    keep(draft);
  }

  #lay({ view, aids, board }: Preview): StillSession {
    const seats = view.players.map(() => ({
      name: "",
      kind: "human" as const,
      mine: false,
      connected: true,
    }));
    const session = new StillSession(this.module, board, view, seats);
    session.shownAids = aids;
    session.pointing = true;
    return session;
  }
}
