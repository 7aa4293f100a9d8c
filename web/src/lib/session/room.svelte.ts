import { API, ApiError, api, postOnce } from "$lib/api/client";
import type { Entry, Message, Table } from "$lib/api/types";
import { t } from "$lib/text/i18n.svelte";
import { seatLabel } from "$lib/text/names";
import { attempt } from "$lib/ui/dialogs/notices.svelte";
import type { Confirmation } from "./confirming";
import { Socket } from "./socket.svelte";

interface Pointing {
  name: string;
  seat: number | null;
  target: string;
}

type Update =
  | { type: "table"; table: Table }
  | { type: "chat"; message: Message }
  | ({ type: "point" } & Pointing)
  | { type: "pong" };

const REFUSALS: Record<number, string> = { 4401: "net-no-session", 4404: "net-gone", 4409: "net-damaged" };

/** One table as the server has it now, from lobby to end: its updates in order, its chat, and requests to it. */
export class Room {
  table: Table;
  messages = $state.raw<Message[]>([]);
  /** Why the table can no longer be shown. */
  closed = $state<string | null>(null);
  /** Every move that stands, with its facts. */
  entries: Entry[];

  onupdate = (_table: Table, _fresh: Entry[]): void => {};
  onpoint = (_pointing: Pointing): void => {};
  onchat = (_message: Message): void => {};

  readonly path: string;
  readonly socket: Socket<Update>;
  #caughtUp = false;

  static async enter(id: string): Promise<Room> {
    return new Room(await api<Table>("GET", `/tables/${encodeURIComponent(id)}?since=-1`));
  }

  constructor(table: Table) {
    this.table = $state.raw(table);
    this.entries = table.entries;
    this.path = `/tables/${table.id}`;
    this.socket = new Socket(
      () => {
        this.#caughtUp = false;
        return `${API}${this.path}/socket?since=${this.#held}`;
      },
      {
        message: (update) => this.#hear(update),
        refused: (code) => {
          this.closed = t(REFUSALS[code]);
        },
      },
    );
  }

  /** Makes a request whose answer is the table, and tells the player if it is refused. */
  change(method: string, path: string, body: object = {}): Promise<boolean> {
    return attempt(() => this.#unlessStale(api<Table>(method, this.path + path, body)));
  }

  /** Makes a move or an undo as of `seq`. If the table has moved on, it is shown as it is now instead. */
  act(path: string, seq: number, body: object): Promise<boolean | Confirmation> {
    return this.#unlessStale(postOnce<Table | Confirmation>(this.path + path, { ...body, seq }));
  }

  async #unlessStale(request: Promise<Table | Confirmation>): Promise<boolean | Confirmation> {
    try {
      const answer = await request;
      if ("stakes" in answer) return answer;
      this.#receive(answer);
      return true;
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "stale")) throw error;
      if (error.table) this.#receive(error.table);
      return false;
    }
  }

  say(text: string): Promise<boolean> {
    return attempt(async () => this.#add([await api<Message>("POST", `${this.path}/chat`, { text })]));
  }

  seatName(seat: number): string {
    return seatLabel(this.table.game, this.table.seats[seat], seat);
  }

  speaker({ name, seat }: { name: string; seat: number | null }): string {
    return name || (seat !== null && this.table.seats[seat] ? this.seatName(seat) : t("seat-guest"));
  }

  get #held(): number {
    return this.table.status === "lobby" ? -1 : this.table.seq;
  }

  #hear(update: Update): void {
    if (update.type === "table") this.#receive(update.table);
    else if (update.type === "point") this.onpoint(update);
    else if (update.type === "chat") {
      this.#add([update.message]);
      this.onchat(update.message);
    }
    if (!this.#caughtUp && this.table.shared) {
      this.#caughtUp = true;
      const after = update.type === "chat" ? 0 : (this.messages.at(-1)?.n ?? 0);
      this.#fetch<{ messages: Message[] }>(`/chat?after=${after}`, ({ messages }) => this.#add(messages));
    }
  }

  #receive(table: Table): void {
    if (table.version < this.table.version) return;
    const held = this.#held;
    if (table.status !== "lobby" && (table.since ?? table.seq) > held) {
      this.#fetch<Table>(`?since=${held}`, (whole) => this.#receive(whole));
      return;
    }
    const fresh = table.entries.filter(({ seq }) => seq > held);
    for (const entry of fresh) this.entries = [...this.entries.filter(({ ply }) => ply < entry.ply), entry];
    this.entries = this.entries.filter(({ ply }) => ply <= table.ply);
    this.table = table;
    this.onupdate(table, fresh);
  }

  #add(messages: Message[]): void {
    const byNumber = new Map([...this.messages, ...messages].map((message) => [message.n, message]));
    this.messages = [...byNumber.values()].sort((a, b) => a.n - b.n);
  }

  #fetch<T>(path: string, use: (answer: T) => void): void {
    // A failure means that the connection is down, and mending it fetches the same again.
    api<T>("GET", this.path + path).then(use, () => {});
  }
}
