import { api } from "$lib/api/client";
import type { Schemas, Table } from "$lib/api/types";
import type { LiveSession } from "$lib/session/live.svelte";
import type { Session } from "$lib/session/types";
import { t } from "$lib/text/i18n.svelte";
import { ask, attempt } from "$lib/ui/dialogs/notices.svelte";

export type BotLine = Schemas["BotLine"];
export type BotRequest = Schemas["BotRequest"];

/** A thing on the table that a request can name. */
export interface Subject {
  of: string;
  id: string;
  /** Whose samples they are, since a colour alone is nobody's to keep or give. */
  holder?: number;
}

export interface Wish {
  seat: number;
  kind: string;
  target: string;
}

/** Talk with a table's bots. The server says what can be asked. */
export class TableTalk {
  /** True while a press on a thing opens its menu, and makes no move. */
  asking = $state(false);

  constructor(readonly session: LiveSession) {}

  get data(): Table["talk"] {
    return this.session.table.talk;
  }

  wishes(subjects: Subject[]): Wish[] {
    const askable = this.session.readOnly ? [] : (this.data?.askable ?? []);
    return askable.flatMap(({ seats, kind, of, targets }) =>
      subjects
        .filter((subject) => subject.of === of && (targets?.includes(subject.id) ?? true))
        .flatMap(({ id, holder }) =>
          seats
            .filter((seat) => of !== "colour" || !["keep", "give"].includes(kind) || seat === holder)
            .map((seat) => ({ seat, kind, target: id })),
        ),
    );
  }

  standing({ seat, kind, target }: Wish): BotRequest | undefined {
    return this.data?.requests.find(
      (one) => one.seat === seat && one.kind === kind && one.target === target && !isOver(one),
    );
  }

  /** The table that results comes over the socket. */
  async request(wish: Wish): Promise<void> {
    const { session } = this;
    const body = { ...wish, by: session.seat };
    const send = (insist: boolean) =>
      api<{ cost?: number }>("POST", `${session.room.path}/requests`, { ...body, insist });
    await attempt(async () => {
      // The mode holds the clock while the bot reckons.
      this.asking = true;
      const { cost } = await send(false);
      if (cost !== undefined && (await this.#insists(wish.seat, cost))) await send(true);
    });
    this.asking = false;
  }

  #insists(seat: number, cost: number): Promise<boolean> {
    return ask({
      title: t("talk-cost-title", { name: this.session.who(seat) }),
      text: t("talk-cost", { cost }),
      confirm: t("talk-insist"),
      cancel: t("talk-relent"),
    });
  }

  withdraw({ id }: BotRequest): void {
    this.asking = false;
    this.session.room.change("DELETE", `/requests/${id}`);
  }

  lineText({ id, vars }: BotLine): string {
    return this.session.t(id, this.session.variables({ ...vars, kind: id }));
  }

  requestText({ state, kind, target, of }: BotRequest): string {
    const id = `heed-${state}-${kind}`;
    return this.session.t(id, this.session.variables({ kind: id, target, kinds: { target: of } }));
  }
}

export const isOver = ({ state }: BotRequest): boolean => state === "done" || state === "lapsed";

const talks = new WeakMap<object, TableTalk>();

/** Call it once, before the table is drawn. */
export function startTalk(session: LiveSession): TableTalk {
  const talk = new TableTalk(session);
  talks.set(session, talk);
  return talk;
}

/** None where nothing can be played, as in a review. */
export const talkOf = (session: Pick<Session, "game">): TableTalk | undefined => talks.get(session);

export const isAsking = (session: Pick<Session, "game">): boolean => talkOf(session)?.asking ?? false;

export const canAsk = (session: Pick<Session, "game">, ...subjects: Subject[]): boolean =>
  Boolean(talkOf(session)?.wishes(subjects).length);
