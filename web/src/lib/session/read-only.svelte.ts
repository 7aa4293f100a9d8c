import { BaseSession } from "./base.svelte";
import type { Aids, GameModule, LogLine, Seat, View } from "./types";

/** A table to look at and not to play: set `view`, `log` and `plan` to show any moment of a game. */
export class ReadOnlySession extends BaseSession {
  view: View;
  log = $state.raw<LogLine[]>([]);
  shownAids = $state.raw<Aids | null>(null);

  constructor(
    module: GameModule,
    board: unknown,
    view: View,
    readonly seats: Seat[],
  ) {
    super(view.game, module, board);
    this.view = $state.raw(view);
  }

  override get aids(): Aids | null {
    return this.shownAids;
  }
}
