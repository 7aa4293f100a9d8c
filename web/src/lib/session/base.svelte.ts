import { untrack } from "svelte";
import type { Grammar } from "$lib/api/types";
import { site } from "$lib/site.svelte";
import { verbatim } from "$lib/text/articles";
import { addTexts, has, language, scoped, t, type Variables } from "$lib/text/i18n.svelte";
import { causeText, inSentence, type Kinds, named, seatLabel, variablesOf } from "$lib/text/names";
import type { Beat } from "./scenes";
import type {
  Aids,
  Fact,
  FormerRole,
  GameModule,
  LogLine,
  Ping,
  Plan,
  Refusal,
  Route,
  Seat,
  Session,
  View,
} from "./types";

export interface BoardTexts {
  texts?: Record<string, string>;
  cities?: { id: string; names?: Record<string, string> }[];
}

/** A session's wording, and the defaults of one in which nothing can be played. */
export abstract class BaseSession implements Session {
  abstract readonly view: View;
  abstract readonly seats: Seat[];
  abstract readonly log: LogLine[];

  highlight = $state<string | null>(null);
  plan = $state.raw<Plan | null>(null);
  pointing = $state(false);
  pings = $state.raw<Ping[]>([]);
  routes = $state.raw<Route[]>([]);
  routing = $state(false);
  busy = $state(false);

  readonly #cities: Map<string, Record<string, string> | undefined>;

  readonly #grammar: Grammar;

  // By way of strings, which a new view leaves as they were: otherwise each would word the whole log again.
  readonly #roll = $derived.by(() =>
    JSON.stringify(this.view.players.map(({ role }, seat) => ({ name: this.seats[seat]?.name ?? "", role }))),
  );
  readonly #losses = $derived.by(() => JSON.stringify(this.module.formerRoles?.(this.log) ?? []));
  readonly #players: { name: string; role: string | null }[] = $derived(JSON.parse(this.#roll));
  readonly #formerRoles: FormerRole[] = $derived(JSON.parse(this.#losses));
  readonly #seatNames = $derived.by(() =>
    this.#players.map((player, seat) => seatLabel(this.game, player, seat)),
  );

  constructor(
    readonly game: string,
    readonly module: GameModule,
    readonly board: unknown,
  ) {
    this.#grammar = site.describe(game)?.grammar ?? { moves: {}, facts: {}, fields: {} };
    addTexts((board as BoardTexts | null)?.texts);
    this.#cities = new Map((board as BoardTexts | null)?.cities?.map((city) => [city.id, city.names]));
  }

  get aids(): Aids | null {
    return null;
  }
  get seat(): number | null {
    return this.view.seat;
  }
  get moves(): string[] {
    return [];
  }
  get answers(): string[] {
    return [];
  }
  get readOnly(): boolean {
    return true;
  }
  get canUndo(): boolean {
    return false;
  }
  get beat(): Beat | null {
    return null;
  }
  get fact(): Fact | null {
    return this.beat?.facts[0] ?? null;
  }
  get animating(): boolean {
    return false;
  }

  play: Session["play"] = async () => false;
  undo: Session["undo"] = async () => false;
  restart: Session["restart"] = async () => false;
  cancel: Session["cancel"] = async () => false;
  skip: Session["skip"] = () => {};
  point: Session["point"] = () => {};
  tell: Session["tell"] = () => {};
  hold: Session["hold"] = () => {};

  controls = (seat: number): boolean => this.seats[seat]?.mine ?? false;
  can = (move: string): boolean => this.moves.includes(move);

  has = (id: string): boolean => has(scoped(this.game, id));
  t = (id: string, variables?: Variables): string => t(scoped(this.game, id), variables);

  name = (kind: string, id: string | number): string => {
    const own = this.module.name?.(kind, String(id));
    if (own) return own;
    if (kind === "seat") return this.seatName(Number(id));
    const [first, second] = String(id).split(":");
    if (kind === "cause") return this.name(first, second);
    const kinds = kind.split(":");
    if (second && kinds[1])
      return t("ui-pair", { a: this.name(kinds[0], first), b: this.name(kinds[1], second) });
    const names = (kind === "city" || kind === "card") && this.#cities.get(first);
    if (names) return names[language.current] ?? names.en;
    // Either deck may hold cards that are no city's.
    const effect = kind === "card" || (kind === "city" && this.has(`event-${id}`));
    return named(this.game, effect ? "event" : kind, id);
  };

  seatName = (seat: number): string => this.#seatNames[seat] ?? seatLabel(this.game, { name: "" }, seat);

  who = (seat: number): string => this.#who(seat, this.#players[seat]?.role);

  #who(seat: number, role?: string | null): string {
    if (!role || this.#players[seat].name) return verbatim(this.seatName(seat));
    return inSentence(this.game, "role", role, named(this.game, "role", role));
  }

  /** A name inside a message. In one about a fact, a seat goes by the role that it had then. */
  #phrase(kind: string, id: string | number, fact?: Fact): string {
    if (kind !== "seat") return inSentence(this.game, kind, id, this.name(kind, id));
    const lost = this.#formerRoles.filter(({ seat }) => seat === Number(id));
    // Only a new loss can change a line, so the log is not worded again whenever it grows.
    const at = lost.length ? untrack(() => this.log.findIndex((line) => line.fact === fact)) : -1;
    const former = at < 0 ? undefined : lost.find(({ until = Infinity }) => at < until);
    return former ? this.#who(former.seat, former.role) : this.who(Number(id));
  }

  /** The fields of a fact, a prompt, a reason or a refusal, as a message's variables. */
  variables(fact: Fact): Variables {
    const { fields, facts } = this.#grammar;
    const kinds = { ...fields, ...facts[fact.kind], ...(fact.kinds as Kinds) };
    return {
      ...variablesOf(fact, kinds, (kind, id) => this.#phrase(kind, id, fact)),
      ...this.module.variables?.(fact, this),
    };
  }

  factText = (fact: Fact): string | null => {
    const fuller = ["cause", "mover"]
      .filter((field) => field in fact)
      .map((field) => `fact-${fact.kind}-${field}`);
    const id = [...fuller, `fact-${fact.kind}`].find(this.has);
    return id ? this.t(id, this.variables(fact)) : null;
  };

  moveText = (move: string, given: string[] = []): string => {
    const [verb, ...words] = move.split(" ");
    if (verb === "pick") return this.name(given[0] ?? this.view.prompt?.kinds?.pick ?? "card", words[0]);
    const [a, b] = given.length ? given : (this.view.verbs?.[verb]?.kinds ?? this.#grammar.moves[verb] ?? []);
    const variables = variablesOf({ a: words[0] ?? null, b: words[1] ?? null }, { a, b }, (kind, id) =>
      this.#phrase(kind, id),
    );
    return this.t(`move-${verb}`, { ...variables, count: words.length });
  };

  reason = (key: string): string | null => {
    const refusal = this.aids?.unavailable?.[key];
    return refusal && !this.can(key) ? this.refusalText(refusal) : null;
  };

  refusalText = ({ code, details, kinds }: Refusal): string => {
    const id = `error-${code}`;
    const causes = ((details?.causes ?? []) as string[]).map((cause) => causeText(this.game, cause));
    return [this.t(id, this.variables({ ...details, kind: id, kinds })), ...causes].join(" ");
  };
}
