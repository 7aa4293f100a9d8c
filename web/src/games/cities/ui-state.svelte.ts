import { settings } from "$lib/settings.svelte";
import type { Subject } from "$lib/talk/talk.svelte";
import { language, percent } from "$lib/text/i18n.svelte";
import { inDisplayOrder } from "$lib/ui/marks/shapes";
import type { Chart } from "./map/geography";
import { type Layout, layOut } from "./map/layout";
import { measureName } from "./map/text-metrics";
import { offerOf, offerOfWay, seatIn, verbOf } from "./offers";
import type { BoardData, CitiesSession, CitiesView, MapConfig, Offer, Target } from "./types";

/** What a tip or a menu says. */
export interface PopupContent {
  title: string;
  colour?: string;
  /** Where its link opens the rules. */
  topic?: string;
  notes: string[];
  /** Things to explain, each under its name. */
  terms?: { name: string; text: string }[];
  offers: Offer[];
  /** What a bot could be asked about here. */
  about?: Subject[];
  /** Why there is nothing to do. */
  refusal?: string | null;
  /** Why other things of the kind cannot be done. */
  closed?: string[];
  /** Cards to show, such as a discard pile's. */
  piles?: { title?: string; cards: string[]; infection?: boolean }[];
}

export interface AnchoredPopup {
  anchor: Element;
  /** Read afresh, so that it fills in as routes and aids arrive. */
  content: () => PopupContent;
  /** The side to open on where there is room. */
  side?: "above" | "below" | "left" | "right";
}

/** The frame's bars offer these. */
const FRAME_VERBS = ["end", "continue", "done"];

/** What the person at the table is pointing at or choosing: all that its parts share besides the session. */
export class MapUiState<V extends CitiesView = CitiesView, B extends BoardData = BoardData> {
  menu = $state.raw<AnchoredPopup | null>(null);
  tip = $state.raw<AnchoredPopup | null>(null);
  /** The offer under the pointer, whose route and target are lit. */
  preview = $state.raw<Offer | null>(null);
  /** Moves that the player has asked to choose among. */
  armed = $state.raw<Offer | null>(null);
  sheetOpen = $state(false);
  private taken = $state<number | null>(null);

  constructor(
    readonly session: CitiesSession<V, B>,
    readonly config: MapConfig<V>,
    readonly chart: Chart,
  ) {}

  get view(): V {
    return this.session.view;
  }

  readonly layout: Layout = $derived.by(() => {
    const nameOf = (id: string) => {
      const names = this.chart.cities.get(id)?.names ?? {};
      return names[language.current] ?? names.en ?? id;
    };
    return layOut(this.chart, nameOf, measureName, this.config.badges);
  });

  readonly colours: string[] = $derived.by(() => inDisplayOrder(this.session.board.colours));

  readonly cured: string[] = $derived.by(() => this.config.cured?.(this.view) ?? this.view.cured ?? []);

  readonly buildings: Record<string, string | null> = $derived.by(
    () =>
      this.config.buildings?.(this.view) ??
      Object.fromEntries((this.view.stations ?? []).map((city) => [city, null])),
  );

  /** Each city's chance of being drawn, and the one that most of them share, which the map states only once. */
  readonly odds = $derived.by(() => {
    const given = settings.odds && !this.view.outcome ? this.session.aids?.odds?.cities : undefined;
    if (!given) return null;
    const all = [...this.chart.cities.keys()].map((city) => percent(given[city] ?? 0));
    const count = (chance: string) => all.filter((other) => other === chance).length;
    const usual = all.reduce((best, chance) => (count(chance) > count(best) ? chance : best));
    return { of: (city: string) => given[city] ?? 0, usual };
  });

  /** The colours in which one more cube would break out. */
  brink = (city: string): string[] => this.session.aids?.brink?.[city] ?? [];

  /** Whether any city, and so any card, has that colour. */
  hasCities = (colour: string): boolean => this.chart.board.cities.some((city) => city.colour === colour);

  /** Whether the city's infection card would set off an outbreak. A disease with no cities comes with any card. */
  grave = (city: string): boolean =>
    this.brink(city).some(
      (colour) => colour === this.chart.cities.get(city)?.colour || !this.hasCities(colour),
    );

  /** Every move that is this table's to offer. */
  readonly offers: Offer[] = $derived.by(() =>
    [...new Set(this.session.moves)]
      .filter((move) => !FRAME_VERBS.includes(verbOf(move)))
      .map((move) => offerOf(this.session, this.config, move)),
  );

  withVerb(...verbs: string[]): Offer[] {
    return this.offers.filter((offer) => verbs.includes(verbOf(offer.moves[0])));
  }

  /** The answers to the question that is open: a pick, a discard, or an armed action. */
  readonly choices: Offer[] = $derived.by(() =>
    this.armed
      ? this.offers.filter((offer) => this.armed?.moves.includes(offer.moves[0]))
      : this.withVerb("pick", "discard"),
  );

  /** The offers that a click on the table itself makes. */
  private readonly aimed: Map<string, Offer[]> = $derived.by(() => {
    const direct = ({ legs, moves }: Offer) => !legs && !this.config.buttonFirst?.includes(verbOf(moves[0]));
    const live = this.choices.length ? this.choices : this.offers.filter(direct);
    const aimed = new Map<string, Offer[]>();
    for (const offer of live) {
      const key = `${offer.target?.kind} ${offer.target?.id}`;
      aimed.set(key, [...(aimed.get(key) ?? []), offer]);
    }
    return aimed;
  });

  at(kind: string, id: string | number): Offer[] {
    return this.aimed.get(`${kind} ${id}`) ?? [];
  }

  targets(kind: string): Target[] {
    return [...this.aimed.values()].flatMap(([{ target }]) => (target?.kind === kind ? [target] : []));
  }

  /** The pawns that the player can move. */
  readonly pawns: number[] = $derived.by(() => {
    const movable = this.offers.some((offer) => offer.legs) && !this.choices.length;
    return movable
      ? [...new Set([this.view.turn, ...this.session.routes.map((route) => route.pawn)])].sort()
      : [];
  });

  /** The pawn that a click on a city moves. */
  get pawn(): number {
    return this.taken ?? this.view.turn;
  }

  set pawn(seat: number | null) {
    this.taken = seat;
  }

  /** The ways to each city within reach, cheapest first. */
  readonly ways: Map<string, Offer[]> = $derived.by(() => {
    const ways = new Map<string, Offer[]>();
    if (!this.pawns.length) return ways;
    for (const route of this.session.routes.filter(({ pawn }) => pawn === this.pawn))
      ways.set(
        route.city,
        route.ways.map((way) => offerOfWay(this.session, route.pawn, way)),
      );
    // Routes come a moment after the view: until then, single steps will do.
    const routed = new Set(ways.keys());
    for (const offer of this.offers) {
      const city = offer.legs?.[0].to;
      const seat = seatIn(offer.moves[0]);
      const accompanied = this.config.passengers?.includes(verbOf(offer.moves[0])) && seat !== null;
      if (
        city &&
        ((accompanied && this.pawn === this.view.turn) ||
          (!routed.has(city) && (seat ?? this.view.turn) === this.pawn))
      )
        ways.set(city, [...(ways.get(city) ?? []), offer]);
    }
    return ways;
  });

  take(offer: Offer): void {
    this.close();
    this.sheetOpen = false;
    this.session.highlight = null;
    this.armed = offer.several ? offer : null;
    if (!offer.several) void this.session.play(offer.moves);
  }

  open(popup: AnchoredPopup): void {
    const again = this.menu?.anchor === popup.anchor;
    this.close();
    if (!again) this.menu = popup;
  }

  close(): void {
    this.menu = this.tip = this.preview = null;
  }

  /** Makes a lone offer at once, and lets the player choose among several. */
  choose(offers: Offer[], anchor: Element, title: string): void {
    if (offers.length === 1) this.take(offers[0]);
    else this.open({ anchor, content: () => ({ title, notes: [], offers }) });
  }

  /** Handlers that show a tip while an element is pointed at or has the keyboard's focus. */
  tipping(content: () => PopupContent, place: string | null = null, side?: AnchoredPopup["side"]) {
    const show = (event: Event) => {
      this.tip = { anchor: event.currentTarget as Element, content, side };
      this.session.highlight = place;
    };
    const hide = () => {
      this.tip = this.session.highlight = null;
    };
    return {
      onpointerenter: (event: PointerEvent) => event.pointerType !== "touch" && show(event),
      onfocus: (event: FocusEvent) =>
        (event.currentTarget as Element).matches(":focus-visible") && show(event),
      onpointerleave: hide,
      onblur: hide,
    };
  }
}
