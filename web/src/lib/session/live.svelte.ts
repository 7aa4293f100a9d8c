import { ApiError, api } from "$lib/api/client";
import type { Table } from "$lib/api/types";
import { loadGame } from "$lib/game/registry";
import { addTexts, t } from "$lib/text/i18n.svelte";
import { toast } from "$lib/ui/dialogs/notices.svelte";
import { outdate } from "$lib/ui/dialogs/questions.svelte";
import { BaseSession, type BoardTexts } from "./base.svelte";
import { type Confirmation, confirmMove } from "./confirming";
import { Device, heldBy } from "./device.svelte";
import { Playback } from "./playback.svelte";
import type { Room } from "./room.svelte";
import type { Beat } from "./scenes";
import type { Aids, Fact, GameModule, LogLine, Route, Seat, Session, View } from "./types";

const PING_TIME = 4000;

/** The aids of the acting seat, with what this browser's other seats can do beside it. */
export function mergeAids({ aids, active }: Table): Aids | null {
  const own = aids[active];
  if (!own || !Object.keys(own).length) return null;
  const events = aids.flatMap((each) =>
    Object.entries(each.unavailable ?? {}).filter(([key]) => key.startsWith("play ")),
  );
  return {
    ...own,
    costs: Object.assign({}, ...aids.map((each) => each.costs), own.costs),
    unavailable: { ...Object.fromEntries(events), ...own.unavailable },
    stop: own.stop ?? aids.find((each) => each.stop)?.stop ?? null,
  };
}

/** A game being played. */
export class LiveSession extends BaseSession {
  /** Whether this device's countdown is stopped: by Hold, or because a reload or an undo led back here. */
  held = $state(true);

  /** May put a question about the moves to the player, and then says whether to go on. */
  objection: (moves: string[]) => Promise<boolean> | null = () => null;

  readonly device: Device = new Device(
    () => this.table,
    () => this.#playback.push(heldBy(this.room.table, this.device.holder), []),
  );

  readonly #playback: Playback;
  readonly #listeners = new Set<(fact: Fact) => void>();
  #routesAt = "";
  #textsAt: unknown;
  #pinged = 0;
  #seq: number;

  readonly #aids = $derived.by(() => mergeAids(this.table));
  readonly #moves = $derived.by(() =>
    this.animating || this.table.ask ? [] : [...new Set(this.table.views.flatMap((view) => view.moves))],
  );
  readonly seats: Seat[] = $derived.by(() =>
    this.room.table.seats.map(({ name, kind, yours, connected }) => ({
      name,
      kind: kind === "person" ? "human" : kind,
      mine: yours && kind === "person",
      connected,
    })),
  );

  static async open(room: Room): Promise<LiveSession> {
    const [module, board] = await Promise.all([loadGame(room.table.game), api("GET", `${room.path}/board`)]);
    return new LiveSession(room, module, board);
  }

  constructor(
    readonly room: Room,
    module: GameModule,
    board: unknown,
  ) {
    super(room.table.game, module, board);
    this.#playback = new Playback(
      { ...heldBy(room.table, null), entries: room.entries },
      module,
      board,
      (fact) => {
        for (const listener of this.#listeners) listener(fact);
      },
    );
    this.#textsAt = module.textsVersion?.(this.view);
    this.#seq = room.table.seq;
    room.onupdate = (table, fresh) => {
      if (table.seq !== this.#seq && !this.busy && outdate()) toast(t("question-outdated"));
      this.#seq = table.seq;
      this.#fetchTexts(table.views[0]);
      if (table.seq !== this.table.seq) this.plan = null;
      if (fresh.length || table.ply < this.table.ply) this.held = !fresh.length;
      this.#playback.push(heldBy(table, this.device.holder), fresh);
      this.#fetchRoutes();
    };
    room.onpoint = (pointing) => this.#ping(pointing.target, room.speaker(pointing));
    this.#fetchRoutes();
  }

  /** The table as drawn, which lags the room's while facts are played out. */
  get table(): Table {
    return this.#playback.table;
  }
  get view(): View {
    return this.#playback.view;
  }
  get log(): LogLine[] {
    return this.#playback.log;
  }
  override get aids(): Aids | null {
    return this.#aids;
  }
  override get moves(): string[] {
    return this.#moves;
  }
  override get readOnly(): boolean {
    return !this.table.you.seats.length;
  }
  override get canUndo(): boolean {
    return this.table.undo.undo && !this.animating;
  }
  override get beat(): Beat | null {
    return this.#playback.beat;
  }
  override get animating(): boolean {
    return this.#playback.running;
  }

  get narrating(): boolean {
    return this.#playback.running && this.#playback.lengthy;
  }

  override play: Session["play"] = async (given) => {
    const moves = [given].flat();
    const { seq } = this.table;
    if (this.busy || this.animating) return false;
    const { views, active } = this.table;
    const seat = [views[active], ...views].find((view) => view.moves.includes(moves[0]))?.seat;
    const objection = this.objection(moves);
    if (objection) return (await objection) && this.#act("/moves", { moves, seat }, seq);
    const answer = await this.#send("/moves", { moves, seat, careful: true }, seq);
    if (typeof answer === "boolean") return answer;
    // The answer is for the moment of the question, so it goes with the same `seq`.
    return (await confirmMove(this, answer)) && this.#act("/moves", { moves, seat }, seq);
  };

  override undo = (): Promise<boolean> => this.#act("/undo", { scope: "move" });
  override restart = (): Promise<boolean> => this.#act("/undo", { scope: "turn" });
  override cancel = (): Promise<boolean> => this.#act("/undo", { scope: "pick" });
  override skip = (): Promise<void> => this.#playback.skip();
  pause = (until: Promise<void>): void => this.#playback.pause(until);

  override hold = (): void => {
    this.held = true;
    const { clock } = this.room.table;
    if (clock && !clock.waiting.some(this.controls) && !this.readOnly)
      this.room.change("POST", "/clock", { action: "hold" });
  };

  override point = (place: string): void => {
    this.pointing = false;
    this.room.socket.send({ type: "point", target: place });
  };

  /** Calls back as each new fact is shown, until the returned function is called. */
  listen(listener: (fact: Fact) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async #act(path: string, body: object, seq = this.table.seq): Promise<boolean> {
    return (await this.#send(path, body, seq)) === true;
  }

  async #send(path: string, body: object, seq: number): Promise<boolean | Confirmation> {
    if (this.busy) return false;
    this.busy = true;
    try {
      const answer = await this.room.act(path, seq, body);
      if (answer === true || (answer && this.room.table.seq === seq)) return answer;
      toast(t("move-outdated"));
      return false;
    } catch (error) {
      const worded = error instanceof ApiError && error.status === 422 && this.has(`error-${error.code}`);
      toast(worded ? this.refusalText(error) : (error as Error).message, { error: true });
      return false;
    } finally {
      this.busy = false;
    }
  }

  #fetchTexts(view: View): void {
    const version = this.module.textsVersion?.(view);
    if (version === this.#textsAt) return;
    this.#textsAt = version;
    api<BoardTexts>("GET", `${this.room.path}/board`).then(
      (board) => addTexts(board.texts),
      () => {
        this.#textsAt = undefined;
      },
    );
  }

  #fetchRoutes(): void {
    const { seq, views, active } = this.room.table;
    const { seat, prompt } = views[active];
    const key = `${seq}:${seat}`;
    if (key === this.#routesAt) return;
    this.#routesAt = key;
    this.routes = [];
    this.routing = prompt?.kind === "actions" && prompt.seat === seat;
    if (!this.routing) return;
    api<{ seq: number; routes: Route[] }>("GET", `${this.room.path}/routes?seat=${seat}`).then(
      (answer) => {
        if (key !== this.#routesAt) return;
        if (answer.seq === seq) this.routes = answer.routes;
        this.routing = false;
      },
      () => {
        if (key !== this.#routesAt) return;
        this.#routesAt = "";
        this.routing = false;
      },
    );
  }

  #ping(place: string, name: string): void {
    const id = ++this.#pinged;
    this.pings = [...this.pings.filter((ping) => ping.name !== name), { id, place, name }];
    setTimeout(() => {
      this.pings = this.pings.filter((ping) => ping.id !== id);
    }, PING_TIME);
  }
}
